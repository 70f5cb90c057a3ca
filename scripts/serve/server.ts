import { once } from 'node:events';
import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { RELOAD_EVENTS, RELOAD_TIMING } from '../../src/client/page/live-reload.ts';
import { isInside } from '../files/is-inside.ts';

export interface SiteServer {
  address: string;
  /** Serves these pages, by path, in the place of the folder's. */
  showInstead(pages: Map<string, Uint8Array>): void;
  /** Tells open pages that the site has changed. */
  reloadPages(): void;
}

const HTML = { 'Content-Type': 'text/html;charset=utf-8' };
const LOOPBACK = '127.0.0.1';

/** Any other name means that a foreign page has pointed its own domain at this machine. */
function isForThisMachine({ headers }: IncomingMessage): boolean {
  return /^(?:127\.0\.0\.1|\[::1\]|(?:[\w-]+\.)*localhost)(?::\d+)?$/i.test(headers.host ?? '');
}

/** A link that the user keeps in the site may lead out of it. */
function staysInside(folder: string, pathname: string): boolean {
  const root = realpathSync(folder);
  const path = join(root, decodeURIComponent(pathname));
  return [path, `${path.replace(/[\\/]$/, '')}.html`, join(path, 'index.html')].every(
    (file) => !existsSync(file) || isInside(root, realpathSync(file)),
  );
}

async function listen(server: Server, port: number, mayMove: boolean): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if (!mayMove || (error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    await listen(server, 0, false);
  }
}

const DEFAULT_PORT = 4321;

export async function serveSite(
  siteFolder: string,
  base: string,
  port: number | undefined,
): Promise<SiteServer> {
  const folder = resolve(siteFolder);
  const listeners = new Set<ServerResponse>();
  let previews = new Map<string, Uint8Array>();
  let build = 0;
  const announceBuild = (listener: ServerResponse): unknown => listener.write(`data: ${build}\n\n`);
  const serveFile = sirv(folder, { dev: true, etag: true, extensions: ['html'] });

  const notFound = (response: ServerResponse): void => {
    response.writeHead(404, HTML);
    createReadStream(join(folder, '404.html'))
      .on('error', () => response.end())
      .pipe(response);
  };

  const respond = (request: IncomingMessage, response: ServerResponse): unknown => {
    if (!isForThisMachine(request)) return response.writeHead(403).end();
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    if (pathname === RELOAD_EVENTS) {
      listeners.add(response.on('close', () => listeners.delete(response)));
      return announceBuild(response.writeHead(200, { 'Content-Type': 'text/event-stream' }));
    }
    if (!pathname.startsWith(base)) {
      return pathname === '/' || `${pathname}/` === base
        ? response.writeHead(302, { Location: base }).end()
        : notFound(response);
    }
    const path = pathname.slice(base.length - 1);
    if (decodeURIComponent(path).includes('/.') || !staysInside(folder, path)) return notFound(response);
    // Relative links need a folder's address to end in a slash.
    if (!path.endsWith('/') && existsSync(join(folder, decodeURIComponent(path), 'index.html'))) {
      return response.writeHead(302, { Location: `./${path.split('/').at(-1)}/` }).end();
    }
    request.url = path;
    response.setHeader('Server-Timing', RELOAD_TIMING);
    const preview = previews.get(
      decodeURIComponent(path)
        .slice(1)
        .replace(/(?<=^|\/)$/, 'index.html'),
    );
    if (preview) return response.writeHead(200, { ...HTML, 'Cache-Control': 'no-store' }).end(preview);
    return serveFile(request, response, () => notFound(response));
  };

  const server = createServer((request, response) => {
    try {
      respond(request, response);
    } catch {
      response.writeHead(400).end();
    }
  });
  await listen(server, port ?? DEFAULT_PORT, port === undefined);
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    showInstead: (pages) => {
      previews = pages;
    },
    reloadPages: () => {
      build++;
      listeners.forEach(announceBuild);
    },
  };
}
