import { hclLiteral } from '../../site/skeleton/braces.ts';
import type { Content } from '../content.ts';
import type { Rendering } from '../text/brackets.ts';
import { indented } from '../text/lines.ts';

export const IDENTIFIER = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;

function keyText(key: string): string {
  // An object that starts with a bare `for` is read as a loop.
  return IDENTIFIER.test(key) && key !== 'for' ? key : hclLiteral(key);
}

function inlineText(content: Content): string {
  switch (content.kind) {
    case 'scalar':
      return hclLiteral(content.value);
    case 'code':
      return content.source;
    case 'input':
      return `var.${content.name}`;
    case 'reference':
      return `${content.node}.${content.output}`;
    case 'list':
      return `[${content.items.map(inlineText).join(', ')}]`;
    case 'map': {
      const items = [...content.entries].map(([key, value]) => `${keyText(key)} = ${inlineText(value)}`);
      return items.length > 0 ? `{ ${items.join(', ')} }` : '{}';
    }
  }
}

/** A value, or with a key an argument or an item of an object. `width` lines up the equals sign. */
export function rendering(key: string | undefined, content: Content, unit: string, width = 0): Rendering {
  const label = key === undefined ? '' : `${keyText(key).padEnd(width)} = `;
  const inline = label + inlineText(content);
  const spreads = content.kind === 'map' && content.entries.size > 0;
  return {
    inline,
    lines: spreads ? [`${label}{`, ...indented(bodyLines(content, unit), unit), '}'] : [inline],
  };
}

/** The blocks that a value stands for. None if it is written as an argument. */
export function blocksIn(content: Content): Content[] {
  return (content.kind === 'list' ? content.items : [content]).filter(
    (item) => item.kind === 'map' && item.block,
  );
}

export function blockLines(header: string, body: Content, unit: string): string[] {
  return [`${header} {`, ...indented(bodyLines(body, unit), unit), '}'];
}

function bodyLines(body: Content, unit: string): string[] {
  const entries = body.kind === 'map' ? [...body.entries] : [];
  const plain = entries.filter(([, value]) => blocksIn(value).length === 0);
  const width = Math.max(0, ...plain.map(([key]) => keyText(key).length));
  const blocks = entries.flatMap(([key, value]) =>
    blocksIn(value).flatMap((block) => ['', ...blockLines(key, block, unit)]),
  );
  return [
    ...plain.flatMap(([key, value]) => rendering(key, value, unit, width).lines),
    ...blocks.slice(plain.length > 0 ? 0 : 1),
  ];
}
