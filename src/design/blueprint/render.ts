import { parse } from 'yaml';
import { isAmbiguous } from '../../check/blueprint/read/ambiguous-scalars.ts';
import { type Content, listOf, mapOf, type Scalar, scalar } from '../content.ts';
import type { Rendering } from '../text/brackets.ts';
import { indented } from '../text/lines.ts';

/** The habits of one file, which new text follows. */
export interface Style {
  json: boolean;
  unit: string;
  /** What stands before the dashes of a list under a key. */
  listIndent: string;
}

export function styleOf(text: string): Style {
  const unit = /^[^\s#].*[:{][ \t]*\n(?:[ \t]*(?:#.*)?\n)*([ \t]+)[^\s#-]|^\{\n([ \t]+)/m.exec(text);
  const indent = unit?.[1] ?? unit?.[2] ?? '  ';
  const hasFlushLists = /^( *)[^\s#-].*:\n\1- /m.test(text);
  return { json: /^\s*\{\s*"/.test(text), unit: indent, listIndent: hasFlushLists ? '' : indent };
}

/** Safe in block and flow style alike. */
const PLAIN = /^[\p{L}\p{N}_/](?:[\p{L}\p{N}_./ -]*[\p{L}\p{N}_./-])?$/u;

export function scalarText(value: Scalar, json: boolean): string {
  const isPlain =
    !json && typeof value === 'string' && PLAIN.test(value) && !isAmbiguous(value) && parse(value) === value;
  return isPlain ? value : JSON.stringify(value);
}

function callOf(content: Extract<Content, { kind: 'input' | 'reference' }>): Content {
  if (content.kind === 'input') return mapOf([['get_input', scalar(content.name)]]);
  const { node, output } = content;
  return output === undefined
    ? mapOf([['get_reference', scalar(node)]])
    : mapOf([['get_attribute', listOf([scalar(node), scalar(output)])]]);
}

export function inlineText(content: Content, style: Style): string {
  switch (content.kind) {
    case 'scalar':
      return scalarText(content.value, style.json);
    case 'code':
      return content.source;
    case 'list':
      return `[${content.items.map((item) => inlineText(item, style)).join(', ')}]`;
    case 'map': {
      const pairs = [...content.entries].map(([key, value]) => flowItem(key, value, style).inline);
      return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
    }
    default:
      return inlineText(callOf(content), style);
  }
}

function membersOf(content: Content): [string | undefined, Content][] {
  if (content.kind === 'map') return [...content.entries];
  return content.kind === 'list' ? content.items.map((item) => [undefined, item]) : [];
}

/** A pair of a flow map, or with no key an item of a flow list. */
export function flowItem(key: string | undefined, content: Content, style: Style): Rendering {
  const label = key === undefined ? '' : `${scalarText(key, style.json)}: `;
  const inline = label + inlineText(content, style);
  const members = membersOf(content);
  if (members.length === 0 || !style.json) return { inline, lines: [inline] };
  const inner = members.flatMap(([name, value], index) => {
    const { lines } = flowItem(name, value, style);
    return index < members.length - 1 ? lines.with(-1, `${lines.at(-1)},`) : lines;
  });
  const [open, close] = content.kind === 'map' ? '{}' : '[]';
  return { inline, lines: [label + open, ...indented(inner, style.unit), close as string] };
}

/** The lines below a key, from the key's column. None for a value that stays on the key's line. */
export function linesBelow(content: Content, style: Style): string[] {
  const lines = membersOf(content).flatMap(([key, value]) => blockItem(key, value, style));
  return indented(lines, content.kind === 'list' ? style.listIndent : style.unit);
}

/** A pair of a block map, or with no key an item of a block list. */
export function blockItem(key: string | undefined, content: Content, style: Style): string[] {
  if (key === undefined) {
    const lines = membersOf(content).flatMap(([name, value]) => blockItem(name, value, style));
    const [first = inlineText(content, style), ...rest] = lines;
    return [`- ${first}`, ...indented(rest, '  ')];
  }
  const label = `${scalarText(key, false)}:`;
  const below = linesBelow(content, style);
  return below.length > 0 ? [label, ...below] : [`${label} ${inlineText(content, style)}`];
}
