import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { emptyFolder, reference, stackdex } from './bench-folder.ts';
import { coldBuild } from './cold-build.ts';
import { compare, type Measurement, measure, printRow } from './measure.ts';

const EDITED = {
  source: 'docs/resources/vpc_subnet.md',
  page: 'en/huaweicloud/elements/huaweicloud_vpc_subnet.html',
  summaryStart: 'Provides a ',
};
const POLL_MS = 30;

let edits = 0;

/** Adds a new word to the first field's description, or after other words, and gives it. */
function editPage(source: string, after = 'Specifies '): string {
  const [file, word] = [join(source, EDITED.source), `Edit${++edits}x`];
  writeFileSync(file, readFileSync(file, 'utf8').replace(after, `${after}${word} `));
  return word;
}

async function editWhileServing(source: string, out: string): Promise<Measurement> {
  const [command = '', ...args] = [...stackdex, 'serve', source, '--out', out, '--port', '0'];
  const server = spawn(command, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  let output = '';
  server.stdout.on('data', (chunk) => {
    output += chunk;
  });
  const printed = async (text: string): Promise<void> => {
    while (!output.includes(text)) await once(server.stdout, 'data');
  };
  try {
    await printed('Serving at');
    const url = /Serving at (\S+)/.exec(output)?.[1] + EDITED.page;
    const edit = async (): Promise<Measurement> => {
      output = '';
      const [word, start] = [editPage(source), performance.now()];
      while (!(await (await fetch(url)).text()).includes(word)) await setTimeout(POLL_MS);
      const seconds = (performance.now() - start) / 1000;
      await printed('Wrote');
      return { seconds, megabytes: 0 };
    };
    return (await compare(5, { edit })).edit;
  } finally {
    server.kill();
  }
}

export async function benchRebuild(): Promise<void> {
  const source = join(emptyFolder('edited'), 'huaweicloud');
  cpSync(reference, source, { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', source]);
  const out = emptyFolder('out');
  const rebuild = (after?: string): Promise<Measurement> => {
    editPage(source, after);
    return measure([...stackdex, 'build', source, '--out', out]);
  };
  const { cold, field, summary } = await compare(5, {
    cold: () => coldBuild(source),
    field: () => rebuild(),
    summary: () => rebuild(EDITED.summaryStart),
  });
  printRow('cold build', cold, cold);
  printRow("build after an edit to a field's description", field, cold);
  printRow("build after an edit to the entry's summary", summary, cold);
  printRow('serve, from the edit to the new page', await editWhileServing(source, out), cold);
}
