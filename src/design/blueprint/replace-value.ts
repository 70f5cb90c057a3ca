import { isCollection, isScalar, type ParsedNode } from 'yaml';
import type { TextEdit } from '../../check/finding.ts';
import type { Content } from '../content.ts';
import { insertAt, lineEnd, linesAfter, replace } from '../text/lines.ts';
import { type Collection, columnAt, isWritten, type Member } from './outline.ts';
import { blockItem, inlineText, linesBelow, type Style } from './render.ts';

/** The old value and the new may each be on the key's line or below it. A comment on the key's line stays. */
export function replaceValue(
  text: string,
  collection: Collection,
  member: Member,
  content: Content,
  style: Style,
): TextEdit[] {
  const { value, markEnd, to } = member;
  const below = collection.flow ? [] : linesBelow(content, style);
  const wasBelow = isCollection(value) && !value.flow && value.range[0] > lineEnd(text, markEnd);
  const old = wasBelow ? { from: lineEnd(text, markEnd), to: lineEnd(text, to) } : { from: markEnd, to };
  if (below.length > 0 && member.key === undefined && !wasBelow) {
    const [first = '', ...rest] = blockItem(undefined, content, style);
    return [replace(member, first), linesAfter(text, to, rest, columnAt(text, member.from))];
  }
  if (below.length > 0) {
    const lines = linesAfter(text, wasBelow ? markEnd : to, below, columnAt(text, member.from));
    return wasBelow ? [replace(old, lines.insert)] : [replace(old), lines];
  }
  const inline = inQuotesOf(value, content) ?? inlineText(content, style);
  if (wasBelow) return [insertAt(markEnd, ` ${inline}`), replace(old)];
  if (isWritten(value) && !value.tag) return [replace({ from: value.range[0], to }, inline)];
  return [replace(old, `${markEnd === member.keySpan?.to ? ':' : ''} ${inline}`)];
}

function inQuotesOf(old: ParsedNode | null, content: Content): string | undefined {
  if (!isScalar(old) || content.kind !== 'scalar' || typeof content.value !== 'string') return undefined;
  if (old.type === 'QUOTE_DOUBLE') return JSON.stringify(content.value);
  return old.type === 'QUOTE_SINGLE' && !/\p{C}/u.test(content.value)
    ? `'${content.value.replaceAll("'", "''")}'`
    : undefined;
}
