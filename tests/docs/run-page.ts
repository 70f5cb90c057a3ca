import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cliPath, projectRoot } from '../support/cli.ts';
import { temporaryFolder } from '../support/folders.ts';
import { typeErrors } from '../support/typescript.ts';
import { type Fence, fencesOf, missingLine } from './fences.ts';

const KNOWN_MARKS = ['exit', 'file', 'output', 'check', 'skip'];
const TEMPLATE_ENDINGS: Record<string, string> = { yaml: 'yaml', json: 'json', hcl: 'tf' };
const SCRIPT_ENDINGS: Record<string, string> = { js: 'mjs', cjs: 'cjs', ts: 'mts' };

/** An empty project. Stackdex is installed in the folder above, where an example's `npm install` leaves it alone. */
function newProject() {
  const above = temporaryFolder({ 'project/package.json': '{ "private": true }' });
  mkdirSync(join(above, 'node_modules/.bin'), { recursive: true });
  symlinkSync(projectRoot, join(above, 'node_modules/stackdex'));
  const command = `#!/bin/sh\nexec "${process.execPath}" "${cliPath}" "$@"\n`;
  writeFileSync(join(above, 'node_modules/.bin/stackdex'), command, { mode: 0o755 });
  return join(above, 'project');
}

class PageRun {
  private readonly folder = newProject();
  private printed: string | undefined;
  readonly scriptsToTypeCheck: string[] = [];

  private write(path: string, content: string) {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  }

  private shell(script: string, { marks }: Fence) {
    const { status, stdout } = spawnSync('bash', ['-ec', `exec 2>&1\n${script}`], {
      cwd: this.folder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      timeout: 170_000,
      env: {
        ...process.env,
        NO_COLOR: '1',
        npm_config_offline: 'true',
        npm_config_audit: 'false',
        PATH: [join(this.folder, '../node_modules/.bin'), process.env.PATH].join(delimiter),
      },
    });
    this.printed = stdout;
    const expected = Number(marks.get('exit') ?? 0);
    return status === expected
      ? undefined
      : `exit status ${status}, not ${expected}:\n${stdout.slice(-1500)}`;
  }

  private script(fence: Fence) {
    const file = this.write(`example-${fence.line}.${SCRIPT_ENDINGS[fence.language]}`, fence.code);
    if (fence.language !== 'ts') return this.shell(`node "${file}"`, fence);
    this.scriptsToTypeCheck.push(file);
    return this.shell(`"${projectRoot}/node_modules/.bin/tsx" "${file}"`, fence);
  }

  private template(fence: Fence) {
    const path = fence.marks.get('file') ?? `example-${fence.line}/main.${TEMPLATE_ENDINGS[fence.language]}`;
    return this.shell(`stackdex validate "${this.write(path, fence.code)}"`, fence);
  }

  private output({ code }: Fence) {
    if (this.printed === undefined) return 'output, with no command before it';
    const missing = missingLine(code, this.printed);
    return missing && `"${missing}" was not printed:\n${this.printed.slice(0, 1500)}`;
  }

  /** Gives what is wrong with the example, if anything is. */
  run(fence: Fence, later: Fence[]) {
    const { language, marks, code } = fence;
    const unknown = [...marks.keys()].find((mark) => !KNOWN_MARKS.includes(mark));
    if (unknown) return `unknown mark "${unknown}"`;
    if (marks.has('skip')) return marks.get('skip') ? undefined : 'skip needs a reason';
    if (marks.has('output')) return this.output(fence);
    if (marks.has('check')) return this.template(fence);
    const path = marks.get('file');
    if (path) {
      this.write(path, code);
      const [top] = path.split('/');
      const isUsed = later.some((other) => !other.marks.has('skip') && other.code.includes(top));
      return isUsed ? undefined : `no later example uses ${path}`;
    }
    if (language === 'sh') return this.shell(code, fence);
    if (language in SCRIPT_ENDINGS) return this.script(fence);
    return language === 'text'
      ? undefined
      : 'it cannot be run: mark it with file=, check, output or skip="why"';
  }
}

/** Runs a page's examples in order, in one folder. Gives each fault, with its line. */
export function faultsOfPage(markdown: string) {
  const fences = fencesOf(markdown);
  const page = new PageRun();
  const faults = fences.flatMap((fence, position) => {
    const fault = page.run(fence, fences.slice(position + 1));
    return fault ? `line ${fence.line}: ${fault}` : [];
  });
  return [...faults, ...typeErrors(page.scriptsToTypeCheck)];
}
