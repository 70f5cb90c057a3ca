import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globSync } from 'tinyglobby';
import { prepareAwsModule } from './aws.ts';
import { emptyFolder, node, reference, stackdex } from './bench-folder.ts';
import { coldBuild } from './cold-build.ts';
import { compare, measure, printRow, type Run } from './measure.ts';
import { blueprintOf, moduleOf } from './templates.ts';

const ROUNDS = 9;

async function printAgainstFirst(
  rounds: number,
  commands: Record<string, string[]>,
  cwd: string,
): Promise<void> {
  const runs = Object.entries(commands).map(([label, command]): [string, Run] => [
    label,
    () => measure(command, { cwd }),
  ]);
  const results = Object.entries(await compare(rounds, Object.fromEntries(runs)));
  for (const [label, result] of results) printRow(label, result, results[0]?.[1] ?? result);
}

async function benchCommandsOn(node: string, out: string): Promise<void> {
  console.log(`  Node ${execFileSync(node, ['--version'], { encoding: 'utf8' }).trim()}`);
  const stackdex = [node, resolve('lib/cli.js')];
  const catalog = ['--catalog', join(out, 'package')];
  const library = `const { openCatalogs, search } = await import('${pathToFileURL(resolve('lib/library.js'))}');
search(await openCatalogs(${JSON.stringify(catalog[1])}), 'subnet gateway ip');`;
  await printAgainstFirst(
    ROUNDS,
    {
      'node -e 0': [node, '-e', '0'],
      'validate, Terraform': [...stackdex, 'validate', 'main.tf', ...catalog],
      'plan, Terraform': [...stackdex, 'plan', 'main.tf', ...catalog],
      search: [...stackdex, 'search', 'subnet gateway ip', ...catalog],
      'search, with a typo': [...stackdex, 'search', 'gatewya_ip', ...catalog],
      explain: [...stackdex, 'explain', 'huaweicloud_vpc_subnet.gateway_ip', ...catalog],
      'library: open and search': [node, '--input-type=module', '-e', library],
      'validate, blueprint (builtin)': [...stackdex, 'validate', 'blueprint.yaml'],
      'plan, blueprint (builtin)': [...stackdex, 'plan', 'blueprint.yaml'],
      'search (builtin)': [...stackdex, 'search', 'subnet gateway'],
    },
    emptyFolder('templates', { 'main.tf': moduleOf(2), 'blueprint.yaml': blueprintOf(2) }),
  );
}

/** Builds of Node differ severalfold in how fast they start, so the machine's own is measured too. */
export async function benchCommands(): Promise<void> {
  const out = emptyFolder('out');
  await coldBuild(reference, out);
  for (const runtime of [node, process.execPath]) await benchCommandsOn(runtime, out);
}

export async function benchAws(): Promise<void> {
  const { tofu, folder, schema } = prepareAwsModule();
  const out = emptyFolder('out');
  const build = await coldBuild(schema, out);
  const largest = Math.max(
    ...globSync('site/**/*.html', { cwd: out, absolute: true }).map((page) => statSync(page).size),
  );
  console.log(
    `  Its build takes ${build.seconds.toFixed(1)} s and ${build.megabytes.toFixed(0)} MB. The largest page has ${largest} bytes.`,
  );
  const built = join(out, 'package');
  await printAgainstFirst(
    3,
    {
      'tofu validate': [tofu, 'validate'],
      validate: [...stackdex, 'validate', '.', '--catalog', built],
      'validate, from the schema file': [...stackdex, 'validate', '.', '--catalog', schema],
      search: [...stackdex, 'search', 'subnet cidr block', '--catalog', built],
      explain: [...stackdex, 'explain', 'aws_wafv2_web_acl', '--catalog', built],
      'diff, with itself': [...stackdex, 'diff', built, built],
    },
    folder,
  );
}
