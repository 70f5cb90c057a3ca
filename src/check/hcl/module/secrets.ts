import type { Finding, TemplateFile } from '../../finding.ts';
import { MASKED } from '../../plan.ts';
import { lineStarts, type Span } from '../../reporter.ts';
import { isSecretName, mayNameSecret, possibleSecrets } from '../../secret-names.ts';
import { quote } from '../../wording.ts';
import { visitExpressions } from '../evaluate/reference.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import {
  attributeOf,
  type Body,
  type Expression,
  isSetTo,
  type SyntaxTree,
  stringOf,
} from '../syntax/tree.ts';
import { isValueFile } from './file-paths.ts';

/** The parts of a secret's expression that are written out. A bare name is text that lacks its quotes. */
export function writtenParts(value: Expression): Span[] {
  const parts: Span[] = value.kind === 'name' ? [value] : [];
  visitExpressions(value, (part) => {
    if (part.kind === 'literal' && part.value && part.value !== true) parts.push(part);
  });
  return parts;
}

/** Where a file writes out a value that its name, or its variable's `sensitive`, shows to be a secret. */
function findSecrets(body: Body, partsOf: (value: Expression) => Span[], into: Span[]): Span[] {
  const addIfSecret = (name: string | undefined, value: Expression): void => {
    if (value.kind === 'object' || name === undefined || !isSecretName(name)) return;
    for (const part of partsOf(value)) into.push(part);
  };
  for (const { name, value } of body.attributes) {
    addIfSecret(name.text, value);
    if (value.kind === 'literal') continue;
    visitExpressions(value, (part) => {
      if (part.kind === 'object') for (const item of part.items) addIfSecret(stringOf(item.key), item.value);
    });
  }
  for (const { type, labels, body: inner } of body.blocks) {
    const fallback = type.text === 'variable' ? attributeOf(inner, 'default')?.value : undefined;
    if (fallback && (isSecretName(labels[0]?.text ?? '') || isSetTo(inner, 'sensitive', true)))
      into.push(fallback);
    findSecrets(inner, partsOf, into);
  }
  return into;
}

/** In a file with a syntax error, it cannot be told which variable a default or a value belongs to. */
function secretsOfBrokenFile(text: string, holdsValues: boolean): Span[] {
  const hasSecret = text.match(/[\w-]+/g)?.some((word) => word === 'sensitive' || isSecretName(word));
  return possibleSecrets(text, (name) => holdsValues || (name === 'default' && hasSecret === true));
}

export function secretsOfFile({ path, text }: TemplateFile, { body, problems }: SyntaxTree): Span[] {
  const holdsValues = isValueFile(path);
  const isBroken = problems.some(({ limit }) => !limit);
  const guessed = isBroken ? secretsOfBrokenFile(text, holdsValues) : [];
  if (!mayNameSecret(text) && !text.includes('sensitive')) return guessed;
  return findSecrets(
    withBlocks(body, ({ name }) => (name.text === 'variable' && !holdsValues ? 1 : undefined)),
    isBroken ? (value) => [value] : writtenParts,
    guessed,
  );
}

/** Some messages open with the text that they are about, which may be a part of a secret. */
export function maskOpenings(findings: readonly Finding[], text: string, secrets: readonly Span[]): void {
  const starts = lineStarts(text);
  const hidden = new Uint8Array(text.length);
  for (const { from, to } of secrets) hidden.fill(1, from, to);
  for (const finding of findings) {
    const { line, column, endColumn, message } = finding;
    const from = (starts[line - 1] as number) + column - 1;
    const written = hidden[from] ? text.slice(from, from + endColumn - column) : '';
    const opening = [written, quote(written)].find((form) => message.startsWith(`${form} `));
    if (opening && /[\p{L}\d]/u.test(written)) finding.message = MASKED + message.slice(opening.length);
  }
}
