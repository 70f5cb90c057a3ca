import type { Command } from 'commander';
import { RenderPool } from '../../publish/pages/render-pool.ts';
import { addSiteOptions, type SiteOptions } from '../site-options.ts';

export function define(command: Command): void {
  addSiteOptions(command.description('write the site to DIR/site and the JSON package to DIR/package'))
    .option('--zip', 'also write DIR/site.zip, to open from disk')
    .action(async (sources: string[], options: SiteOptions) => {
      const pool = new RenderPool();
      try {
        const { runBuild } = await import('../run-build.ts');
        process.exitCode = (await runBuild(sources, options, { pool })).succeeded ? 0 : 1;
      } finally {
        await pool.close();
      }
    });
}
