import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { emptyFolder, reference, stackdex } from './bench-folder.ts';
import { compare, type Measurement, measure, printRow } from './measure.ts';
import { hugoWithPagefind, starlight } from './peers.ts';

export function coldBuild(source: string, out = emptyFolder('out')): Promise<Measurement> {
  return measure([...stackdex, 'build', source, '--out', out]);
}

export async function benchColdBuild(withStarlight: boolean): Promise<void> {
  const out = emptyFolder('out');
  const { ours, hugo } = await compare(9, { ours: () => coldBuild(reference), hugo: hugoWithPagefind() });
  printRow('Hugo + Pagefind', hugo, hugo);
  printRow('Stackdex', ours, hugo);
  if (withStarlight) printRow('Starlight', await starlight()(), hugo);
  console.log(`  Stackdex's site has ${globSync('**', { cwd: join(out, 'site'), dot: true }).length} files.`);
}
