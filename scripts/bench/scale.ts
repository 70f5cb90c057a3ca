import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';
import { emptyFolder, reference, stackdex } from './bench-folder.ts';
import { coldBuild } from './cold-build.ts';
import { compare, type Measurement, measure, printRow } from './measure.ts';
import { blueprintOf, moduleOf } from './templates.ts';

const NETWORKS = 500;

/** The reference with every tenth of its types. */
function tenthOfReference(): string {
  const schema = JSON.parse(readFileSync(join(reference, 'schema.json'), 'utf8'));
  const stems = new Set<string>();
  for (const provider of Object.values<Record<string, object>>(schema.provider_schemas)) {
    for (const [key, folder] of Object.entries({
      resource_schemas: 'resources',
      data_source_schemas: 'data-sources',
    })) {
      const kept = Object.entries(provider[key] ?? {}).filter((_, index) => index % 10 === 0);
      provider[key] = Object.fromEntries(kept);
      for (const [name] of kept) stems.add(`docs/${folder}/${name.replace(/^[^_]+_/, '')}.md`);
    }
  }
  const pages = globSync('docs/**/*.md', { cwd: reference }).filter((page) => stems.has(page));
  return emptyFolder(`tenth/${basename(reference)}`, {
    'schema.json': JSON.stringify(schema),
    ...Object.fromEntries(pages.map((page) => [page, readFileSync(join(reference, page), 'utf8')])),
  });
}

function printGrowth(label: string, { small, large }: Record<'small' | 'large', Measurement>): void {
  printRow(label, small, small);
  printRow('  ten times as much', large, small);
}

export async function benchScale(): Promise<void> {
  const [tenth, out] = [tenthOfReference(), emptyFolder('out')];
  printGrowth(
    'build, a tenth of the entries',
    await compare(1, { small: () => coldBuild(tenth), large: () => coldBuild(reference) }),
  );
  const templates = [
    { file: 'blueprint.yaml', text: blueprintOf, catalog: 'builtin' },
    { file: 'main.tf', text: moduleOf, catalog: out },
  ];
  for (const { file, text, catalog } of templates) {
    const folder = emptyFolder('templates', {
      [`small/${file}`]: text(NETWORKS),
      [`large/${file}`]: text(10 * NETWORKS),
    });
    for (const command of ['validate', 'plan']) {
      const run = (size: string) => (): Promise<Measurement> =>
        measure([...stackdex, command, join(folder, size, file), '--catalog', catalog]);
      printGrowth(
        `${command} ${file}, ${2 * NETWORKS} resources`,
        await compare(3, { small: run('small'), large: run('large') }),
      );
    }
  }
}
