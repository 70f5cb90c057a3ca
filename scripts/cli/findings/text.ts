import colours from 'picocolors';
import type { Finding, ReferenceLink, SecretSpan, TemplateFile } from '../../../src/check/finding.ts';
import { count, printable } from '../terminal.ts';
import { CodeFrames } from './code-frame.ts';

export interface FindingsInFiles {
  findings: Finding[];
  files: TemplateFile[];
  secrets?: SecretSpan[];
}

function shellWord(word: string): string {
  return /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function withoutCredentials(source: string): string {
  return source.replace(/(https?:\/\/)[^/]*@/, '$1');
}

/** `sources` are the run's own `--catalog` arguments, which the command needs too. */
export function explainCommand({ kind, entry, field }: ReferenceLink, sources: readonly string[]): string {
  const name = field === undefined ? entry : `${entry}.${field}`;
  const options = [
    ...(kind === 'element' ? [] : ['--kind', kind]),
    ...sources.flatMap((source) => ['--catalog', withoutCredentials(source)]),
  ];
  return ['stackdex', 'explain', name, ...options].map(shellWord).join(' ');
}

export function formatFindings(
  { findings, files, secrets = [] }: FindingsInFiles,
  sources: readonly string[] = [],
): string {
  const filesByPath = new Map(files.map((file) => [file.path, file]));
  const frames = new Map<string, CodeFrames>();
  const blocks = findings.map((finding) => {
    const { file: path, line, column, severity, rule, message, reference } = finding;
    const file = filesByPath.get(path);
    if (file && !frames.has(path)) frames.set(path, new CodeFrames(file, secrets));
    const frame = frames.get(path)?.frame(finding);
    const colour = severity === 'error' ? colours.red : colours.yellow;
    const place = colours.bold(printable(`${path}:${line}:${column}:`));
    const margin = ' '.repeat(String(line).length + 2);
    const lines = [`${place} ${colour(`${severity}:`)} ${printable(message)} ${colours.dim(`[${rule}]`)}`];
    if (frame)
      lines.push(
        `  ${colours.dim(`${line} |`)} ${frame.code}`,
        `${margin} ${colours.dim('|')} ${colour(frame.marker)}`,
      );
    if (reference) lines.push(colours.dim(`${margin} = ${printable(explainCommand(reference, sources))}`));
    return `${lines.join('\n')}\n\n`;
  });
  return blocks.join('');
}

/** `2 errors, 1 warning` */
export function countFindings(findings: readonly Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === 'error').length;
  return `${count(errors, 'error')}, ${count(findings.length - errors, 'warning')}`;
}
