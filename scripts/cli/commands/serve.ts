import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { RenderPool } from '../../publish/pages/render-pool.ts';
import { reportFailure } from '../failure.ts';
import { addSiteOptions, publishOptionsOf, type SiteOptions } from '../site-options.ts';

type ServeOptions = SiteOptions & { port?: number };

function parsePort(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError('Expected a number from 0 to 65535.');
  return Number(value);
}

async function serve(sources: string[], options: ServeOptions, pool: RenderPool): Promise<boolean> {
  const [{ runBuild }, { serveSite }, { watchSources }] = await Promise.all([
    import('../run-build.ts'),
    import('../../serve/server.ts'),
    import('../../serve/watch.ts'),
  ]);
  const { succeeded, paths } = await runBuild(sources, options, pool);
  if (!succeeded) return false;

  const server = await serveSite(join(options.out, 'site'), publishOptionsOf(options).base, options.port);
  const outputs = ['site', 'package'].map((name) => join(options.out, name));
  await watchSources([...paths, ...(options.logo ? [options.logo] : [])], outputs, async () => {
    try {
      if ((await runBuild(sources, options, pool)).succeeded) server.reloadPages();
    } catch (error) {
      reportFailure(error);
    }
  });
  console.log(`Serving at ${server.address}`);
  return true;
}

export function define(command: Command): void {
  addSiteOptions(command.description('build the site, serve it on this machine, and rebuild it on change'))
    .option('--port <NUMBER>', 'the port to listen on (default: 4321, else a free one)', parsePort)
    .action(async (sources: string[], options: ServeOptions) => {
      const pool = new RenderPool();
      let serving = false;
      try {
        serving = await serve(sources, options, pool);
      } finally {
        if (!serving) {
          process.exitCode = 1;
          await pool.close();
        }
      }
    });
}
