import type { TextEdit } from '../../check/finding.ts';
import {
  attributeOf,
  type Block,
  type Body,
  blocksOf,
  type Expression,
  type Span,
} from '../../check/hcl/syntax/tree.ts';
import { type Content, nestedIn, type Path } from '../content.ts';
import { Refusal } from '../refusal.ts';
import { appendItem, type Brackets, removeItem } from '../text/brackets.ts';
import {
  endsLine,
  indentAt,
  indented,
  joined,
  linesAfter,
  removeLines,
  replace,
  trimEnd,
} from '../text/lines.ts';
import { keyOf } from './read.ts';
import { blockLines, blocksIn, rendering } from './render.ts';

interface Opened {
  brackets: Brackets;
  index: number;
  value: Expression | undefined;
}

function open(expression: Expression, step: string | number): Opened {
  const { from, to } = expression;
  if (expression.kind === 'tuple' && typeof step === 'number')
    return { brackets: { from, to, items: expression.items }, index: step, value: expression.items[step] };
  if (expression.kind !== 'object' || typeof step === 'number') throw new Refusal('computed', String(step));
  const items = expression.items.map(({ key, value }) => ({ from: key.from, to: value.to }));
  const index = expression.items.findLastIndex((item) => keyOf(item) === step);
  return {
    brackets: { from, to, items, commasOptional: true },
    index,
    value: expression.items[index]?.value,
  };
}

/** Edits the inside of an HCL block in place. */
export class BodyEditor {
  readonly #text: string;
  /** One level of indentation. */
  readonly unit: string;

  constructor(text: string) {
    this.#text = text;
    this.unit = /\{[ \t]*\n([ \t]+)\S/.exec(text)?.[1] ?? '  ';
  }

  put(body: Body, [first, ...rest]: Path, content: Content): TextEdit[] {
    const name = first as string;
    const attribute = attributeOf(body, name);
    if (attribute) return this.#putInValue(attribute.value, rest, content);
    const { blocks, block, inside } = this.#blockAt(body, name, rest);
    if (block && inside.length > 0) return this.put(block.body, inside, content);
    if (block) throw new Refusal('computed', name);
    const value = nestedIn(rest, content);
    const added = blocksIn(value).flatMap((each) => ['', ...blockLines(name, each, this.unit)]);
    if (added.length > 0) return this.#addLines(body, blocks.at(-1) ?? this.#lastIn(body), added);
    const last = body.attributes.at(-1);
    const width = last ? this.#text.indexOf('=', last.name.to) - last.from - 1 : 0;
    return this.#addLines(body, last, rendering(name, value, this.unit, width).lines);
  }

  remove(body: Body, [first, ...rest]: Path): TextEdit[] {
    const attribute = attributeOf(body, first as string);
    if (attribute)
      return rest.length > 0 ? this.#removeInValue(attribute.value, rest) : [this.removeWhole(attribute)];
    const { blocks, block, inside } = this.#blockAt(body, first as string, rest);
    if (!block) throw new Refusal('computed', String(first));
    if (inside.length > 0) return this.remove(block.body, inside);
    return (rest.length > 0 ? [block] : blocks).map((each) => this.removeWhole(each));
  }

  removeWhole(span: Span): TextEdit {
    return removeLines(this.#text, this.#trimmed(span));
  }

  #trimmed(span: Span): Span {
    return { from: span.from, to: trimEnd(this.#text, span) };
  }

  #blockAt(
    body: Body,
    type: string,
    path: Path,
  ): { blocks: Block[]; block: Block | undefined; inside: Path } {
    const blocks = blocksOf(body, type);
    const [index] = path;
    return typeof index === 'number'
      ? { blocks, block: blocks[index], inside: path.slice(1) }
      : { blocks, block: blocks[0], inside: path };
  }

  #lastIn({ attributes, blocks }: Body): Span | undefined {
    const [attribute, block] = [attributes.at(-1), blocks.at(-1)];
    return (attribute?.to ?? 0) > (block?.to ?? 0) ? attribute : block;
  }

  #addLines(body: Body, after: Span | undefined, lines: string[]): TextEdit[] {
    const text = this.#text;
    const outer = indentAt(text, body.from);
    const added = after || lines[0] !== '' ? lines : lines.slice(1);
    if (after && endsLine(text, this.#trimmed(after).to))
      return [linesAfter(text, this.#trimmed(after).to, added, indentAt(text, after.from))];
    if (!after && endsLine(text, body.from + 1))
      return [linesAfter(text, body.from, added, outer + this.unit)];
    // A block on one line holds one argument at most, so it is opened up.
    const inside = { from: body.from + 1, to: body.to - 1 };
    const held = text.slice(inside.from, inside.to).trim();
    return [
      replace(inside, joined(['', ...indented(held ? [held, ...added] : added, this.unit), ''], outer)),
    ];
  }

  #putInValue(expression: Expression, [step, ...rest]: Path, content: Content): TextEdit[] {
    const text = this.#text;
    if (step === undefined) {
      const { lines } = rendering(undefined, content, this.unit);
      return [replace(this.#trimmed(expression), joined(lines, indentAt(text, expression.from)))];
    }
    const { brackets, value } = open(expression, step);
    if (value) return this.#putInValue(value, rest, content);
    const key = typeof step === 'string' ? step : undefined;
    return appendItem(
      text,
      brackets,
      rendering(key, nestedIn(rest, content), this.unit),
      key === undefined ? undefined : this.unit,
    );
  }

  #removeInValue(expression: Expression, [step, ...rest]: Path): TextEdit[] {
    const { brackets, index, value } = open(expression, step as string | number);
    if (!value) throw new Refusal('gone');
    return rest.length > 0 ? this.#removeInValue(value, rest) : removeItem(this.#text, brackets, index);
  }
}
