import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { stackdex } from './cli.ts';

export interface BuiltSite {
  out: string;
  folder: string;
  /** The site's root as a file:// address, ending in a slash. */
  fileUrl: string;
  stdout: string;
  remove(): void;
}

/** Builds into a new temporary folder, or again into `out`. */
export function buildSite(args: string[], out = mkdtempSync(join(tmpdir(), 'stackdex-site-'))): BuiltSite {
  const { status, stdout, stderr } = stackdex(['build', ...args, '--out', out]);
  if (status !== 0) throw new Error(`The build failed:\n${stdout}${stderr}`);
  const folder = join(out, 'site');
  const remove = () => rmSync(out, { recursive: true, force: true });
  return { out, folder, fileUrl: `${pathToFileURL(folder).href}/`, stdout, remove };
}

/** A plain static host on loopback, with the site under `base`. */
export async function hostSite(folder: string, base = '/') {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    return serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
