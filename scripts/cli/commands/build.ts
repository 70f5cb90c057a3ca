import type { Command } from 'commander';
import { BuildThreads } from '../../publish/build-threads.ts';
import { tuneV8ForOneBuild } from '../../publish/v8-settings.ts';
import { addSiteOptions, type SiteOptions } from '../site-options.ts';

export function define(command: Command): void {
  addSiteOptions(command.description('write the site to DIR/site and the JSON package to DIR/package'))
    .option('--zip', 'also write DIR/site.zip, to open from disk')
    .action(async (sources: string[], options: SiteOptions) => {
      tuneV8ForOneBuild();
      const threads = new BuildThreads();
      try {
        const { runBuild } = await import('../run-build.ts');
        process.exitCode = (await runBuild(sources, options, { threads })).succeeded ? 0 : 1;
      } finally {
        await threads.close();
      }
    });
}
