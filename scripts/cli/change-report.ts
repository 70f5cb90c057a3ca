import type { Change } from '../../src/catalog/diff/change.ts';
import { describeChange } from '../../src/i18n/changes.ts';
import { blocks, inlineCode, plainText } from '../publish/assistants/markdown-syntax.ts';
import { count } from './terminal.ts';

function summary(changes: readonly Change[]): string {
  if (changes.length === 0) return 'No changes.';
  const breaking = changes.filter((change) => change.breaking).length;
  return `${count(changes.length, 'change')}, ${breaking === 0 ? 'none' : breaking.toLocaleString('en')} breaking.`;
}

/** Such as `element VPC.VPC: output refID: removed`. `name` writes a name from the source. */
function changeLine(change: Change, name: (text: string) => string, words: (text: string) => string): string {
  const { kind, entry, section, status, field } = change;
  const inside = [section, status && words(status), field && name(field)].filter(Boolean).join(' ');
  return [`${kind} ${name(entry)}`, inside, words(describeChange(change, 'en'))].filter(Boolean).join(': ');
}

function byCatalog(changes: readonly Change[]): [string, Change[]][] {
  const ids = new Set(changes.map(({ catalog }) => catalog));
  return [...ids].map((id) => [id, changes.filter(({ catalog }) => catalog === id)]);
}

const inOneLine = (text: string): string => text.replaceAll('\n', '\\n');

/** A line a change, each whole in itself, so that grep can filter them. */
export function changesAsText(changes: readonly Change[]): string {
  const line = (change: Change): string =>
    `  ${change.breaking ? 'breaking  ' : 'compatible'}  ${changeLine(change, inOneLine, inOneLine)}`;
  const catalogs = byCatalog(changes).map(([id, own]) => `${inOneLine(id)}\n${own.map(line).join('\n')}`);
  return blocks(...catalogs, summary(changes));
}

export function changesAsMarkdown(changes: readonly Change[]): string {
  const list = (heading: string, listed: Change[]): string =>
    listed.length === 0
      ? ''
      : `### ${heading}\n\n${listed.map((change) => `- ${changeLine(change, inlineCode, plainText)}`).join('\n')}`;
  const catalogs = byCatalog(changes).map(([id, own]) =>
    blocks(
      `## ${plainText(id)}`,
      list(
        'Breaking',
        own.filter(({ breaking }) => breaking),
      ),
      list(
        'Compatible',
        own.filter(({ breaking }) => !breaking),
      ),
    ),
  );
  return blocks('# Changes', summary(changes), ...catalogs);
}
