import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { BuildThreads } from '../../publish/build-threads.ts';
import { reportFailure } from '../failure.ts';
import { addSiteOptions, publishOptionsOf, type SiteOptions } from '../site-options.ts';

type ServeOptions = SiteOptions & { port?: number };

function parsePort(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  return Number(value);
}

async function serve(sources: string[], options: ServeOptions, threads: BuildThreads): Promise<boolean> {
  const [{ runBuild }, { startServer }, { watchSources }, { SourceLocator }] = await Promise.all([
    import('../run-build.ts'),
    import('../../serve/server-thread.ts'),
    import('../../serve/watch.ts'),
    import('../../import/locate-sources.ts'),
  ]);
  // Clones and standard input are kept until the server stops.
  const locator = new SourceLocator();
  process.on('exit', () => locator.close());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());
  const { succeeded, paths } = await runBuild(sources, options, { threads, locator });
  if (!succeeded) return false;

  const server = await startServer({
    folder: join(options.out, 'site'),
    base: publishOptionsOf(options).base,
    port: options.port,
  });
  const outputs = ['site', 'package'].map((name) => join(options.out, name));
  await watchSources([...paths, ...(options.logo ? [options.logo] : [])], outputs, async () => {
    let previewed = false;
    const onPreview = (previews: Map<string, Uint8Array>): void => {
      previewed = true;
      server.update({ previews, reload: true });
    };
    const outcome = await runBuild(sources, { ...options, onPreview }, { threads, locator }).catch(
      reportFailure,
    );
    server.update({ previews: new Map(), reload: !previewed && outcome?.succeeded === true });
  });
  console.log(`Serving at ${server.address}`);
  return true;
}

export function define(command: Command): void {
  addSiteOptions(command.description('build the site, serve it on this machine, and rebuild it on change'))
    .option('--port <NUMBER>', 'the port to listen on (default: 4321, else a free one)', parsePort)
    .action(async (sources: string[], options: ServeOptions) => {
      const threads = new BuildThreads();
      let serving = false;
      try {
        serving = await serve(sources, options, threads);
      } finally {
        if (!serving) {
          process.exitCode = 1;
          await threads.close();
        }
      }
    });
}
