import { availableParallelism, cpus } from 'node:os';
import { benchColdBuild } from './cold-build.ts';
import { benchAws, benchCommands } from './commands.ts';
import { benchDesigner } from './designer.ts';
import { benchPlayground } from './playground.ts';
import { benchRebuild } from './rebuild.ts';
import { benchScale } from './scale.ts';
import { benchSearch } from './search.ts';

const PARTS: Record<string, [title: string, run: () => Promise<void>]> = {
  build: ['Cold build, against Hugo + Pagefind', () => benchColdBuild(!process.env.BENCH_SKIP_STARLIGHT)],
  rebuild: ['After one edited page, against a cold build', benchRebuild],
  commands: ['Commands, against the start of Node', benchCommands],
  aws: ["AWS's provider, against OpenTofu", benchAws],
  scale: ['Ten times the input', benchScale],
  search: ['Search', benchSearch],
  playground: ['Playground', benchPlayground],
  designer: ['Designer', benchDesigner],
};

const wanted = process.argv.slice(2);
console.log(`${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const [name, [title, run]] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${title}`);
  await run();
}
