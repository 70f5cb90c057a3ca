// Where the parts of a YAML collection are written.
import {
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  type Pair,
  type ParsedNode,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import type { Span } from '../../check/reporter.ts';
import { Refusal } from '../refusal.ts';
import { lineEnd, lineStart, trimEnd } from '../text/lines.ts';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A pair of a map or an item of a list. It runs from its key or dash to the end of its value. */
export interface Member extends Span {
  key?: string;
  keySpan?: Span;
  /** Just after the colon or dash. A flow list has neither. */
  markEnd: number;
  value: ParsedNode | null;
}

/** A block collection's own range goes on over the comments that follow it. */
function endOf(text: string, node: ParsedNode): number {
  if (isCollection(node) && !node.flow) return (membersOf(text, node, -1)[0] as Member).to;
  return trimEnd(text, { from: node.range[0], to: node.range[1] });
}

export function isWritten(node: ParsedNode | null): node is ParsedNode {
  return node !== null && node.range[1] > node.range[0];
}

function pairMember(text: string, { key, value }: Pair<ParsedNode, ParsedNode | null>): Member {
  const [from, to] = key.range;
  const markEnd = to + (/^\s*:/.exec(text.slice(to, lineEnd(text, to)))?.[0].length ?? 0);
  const name = isScalar(key) ? key.source : undefined;
  return {
    from,
    to: isWritten(value) ? endOf(text, value) : markEnd,
    key: name,
    keySpan: { from, to },
    markEnd,
    value,
  };
}

function dashBefore(text: string, list: Collection, item: ParsedNode): number {
  const column = list.range[0] - lineStart(text, list.range[0]);
  for (
    let start = lineStart(text, item.range[0]);
    start > list.range[0];
    start = lineStart(text, start - 1)
  ) {
    if (text[start + column] === '-' && /^ *$/.test(text.slice(start, start + column))) return start + column;
  }
  return list.range[0];
}

export function membersOf(text: string, collection: Collection, start = 0): Member[] {
  return collection.items.slice(start).map((item) => {
    if (isPair(item)) return pairMember(text, item as Pair<ParsedNode, ParsedNode | null>);
    const from = collection.flow ? item.range[0] : dashBefore(text, collection, item);
    const markEnd = collection.flow ? from : from + 1;
    return { from, to: isWritten(item) ? endOf(text, item) : markEnd, markEnd, value: item };
  });
}

export function columnAt(text: string, offset: number): string {
  return ' '.repeat(offset - lineStart(text, offset));
}

export function visitNodes(node: ParsedNode | null, visit: (node: ParsedNode) => void): void {
  if (!node) return;
  visit(node);
  if (isMap(node))
    for (const { key, value } of node.items) for (const part of [key, value]) visitNodes(part, visit);
  else if (isCollection(node)) for (const item of node.items) visitNodes(item as ParsedNode, visit);
}

/** Knows which values are in use elsewhere through an alias. */
export class Anchors {
  readonly #aliases = new Map<ParsedNode, number[]>();

  constructor(root: ParsedNode) {
    const named = new Map<string, ParsedNode>();
    visitNodes(root, (node) => {
      const source = isAlias(node) ? named.get(node.source) : undefined;
      if (source) this.#aliases.set(source, [...(this.#aliases.get(source) ?? []), node.range[0]]);
      else if (node.anchor) named.set(node.anchor, node);
    });
  }

  /** A change inside the node would show in other places too. */
  refuseIfShared(node: ParsedNode | null): void {
    if (isAlias(node)) throw new Refusal('shared', node.source);
    if (node && this.#aliases.has(node)) throw new Refusal('shared', node.anchor);
  }

  /** Taking the member out would leave an alias with no anchor. */
  refuseIfNeeded({ from, to, value }: Member): void {
    visitNodes(value, (node) => {
      if (this.#aliases.get(node)?.some((alias) => alias < from || alias >= to))
        throw new Refusal('shared', node.anchor);
    });
  }
}
