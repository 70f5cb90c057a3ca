import { type Alias, isAlias, isMap, isScalar, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import type { Reporter, Span } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import type { Budget } from '../budget.ts';
import { type MapValue, type Pair, type ScalarValue, unknownAt, type Value } from '../value.ts';
import { isAmbiguous } from './ambiguous-scalars.ts';
import { isJsonPath } from './recognise.ts';

function spanOf({ range: [from, to] }: ParsedNode): Span {
  return { from, to };
}

/** Turns YAML's syntax tree into values, with aliases and merge keys resolved. */
export class TreeBuilder {
  readonly ambiguous: ScalarValue[] = [];
  readonly #anchors = new Map<string, Value>();
  readonly #reporter: Reporter;
  readonly #budget: Budget;
  #sawOddIndent = false;

  constructor(reporter: Reporter, budget: Budget) {
    this.#reporter = reporter;
    this.#budget = budget;
  }

  /** `path` holds the keys that lead to the node, with an empty one for a list's item. */
  build(node: ParsedNode, path: readonly string[] = []): Value {
    const span = spanOf(node);
    if (!this.#budget.affordDepth(path.length, span)) return unknownAt(span);
    if (isAlias(node)) return this.#resolve(node, path.length);
    const value = this.#convert(node, path);
    if (node.anchor) this.#anchors.set(node.anchor, value);
    return value;
  }

  #convert(node: Exclude<ParsedNode, Alias.Parsed>, path: readonly string[]): Value {
    const span = spanOf(node);
    if (node.tag && !node.tag.startsWith('tag:yaml.org,2002:')) {
      const message =
        'AOS documents no YAML tags. Write a function as a map, and quote text that starts with "!".';
      this.#reporter.warning('undocumented-form', span, message);
      return unknownAt(span);
    }
    if (isScalar(node)) return this.#scalar(node, path);
    if (!node.flow) this.#checkIndent(span.from);
    if (isMap(node)) return this.#map(node, path);
    const itemPath = [...path, ''];
    return { kind: 'list', ...span, items: node.items.map((item) => this.build(item, itemPath)) };
  }

  #scalar(node: Scalar.Parsed, path: readonly string[]): Value {
    const { value, source: text } = node;
    if (value === null) return { kind: 'null', ...spanOf(node) };
    const read = typeof value === 'number' || typeof value === 'boolean' ? value : text;
    const scalar: ScalarValue = { kind: 'scalar', ...spanOf(node), value: read, text };
    if (
      node.type === 'PLAIN' &&
      !node.tag &&
      isAmbiguous(text) &&
      !isJsonPath(this.#reporter.file.path) &&
      path[0] !== 'metadata'
    ) {
      scalar.ambiguous = true;
      this.ambiguous.push(scalar);
    }
    return scalar;
  }

  #map(node: YAMLMap.Parsed, path: readonly string[]): MapValue {
    const pairs = new Map<string, Pair>();
    const merged: Value[] = [];
    for (const item of node.items) {
      const key = spanOf(item.key);
      const name = this.#keyName(item.key, path);
      const value: Value = item.value
        ? this.build(item.value, [...path, name ?? ''])
        : { kind: 'null', from: key.to, to: key.to };
      if (name === undefined) continue;
      if (name === '<<' && key.to - key.from === 2) merged.push(value);
      else {
        if (pairs.has(name)) this.#reportDuplicate(pairs.get(name) as Pair, key, path);
        pairs.set(name, { name, key, value });
      }
    }
    for (const source of merged.flatMap((value) => (value.kind === 'list' ? value.items : value))) {
      this.#merge(source, pairs);
    }
    return { kind: 'map', ...spanOf(node), pairs };
  }

  #keyName(key: ParsedNode, path: readonly string[]): string | undefined {
    if (isScalar(key) && key.type === 'PLAIN' && /^[\u00a0\u3000]/.test(key.source)) {
      this.#reporter.error(
        'syntax',
        spanOf(key),
        'This key is indented with non-breaking or full-width spaces.',
      );
    }
    if (isScalar(key) && !key.anchor) return key.source;
    const value = this.build(key, [...path, '']);
    if (value.kind === 'scalar') return value.text;
    if (value.kind !== 'unknown') {
      this.#reporter.error('syntax', value, 'A key must be text. If this is a {{ placeholder }}, quote it.');
    }
    return undefined;
  }

  #merge(source: Value, into: Map<string, Pair>): void {
    if (source.kind === 'map') {
      for (const pair of source.pairs.values()) if (!into.has(pair.name)) into.set(pair.name, pair);
    } else if (source.kind !== 'unknown') {
      this.#reporter.error('syntax', source, 'A merge key takes a map, or a list of maps.');
    }
  }

  #resolve(alias: Alias.Parsed, depth: number): Value {
    const span = spanOf(alias);
    const value = this.#anchors.get(alias.source);
    if (value) return this.#budget.affordCopy(value, span, depth) ? value : unknownAt(span);
    this.#reporter.error(
      'syntax',
      span,
      'No complete anchor of this name comes before the alias. Quote it if it is text.',
    );
    return unknownAt(span);
  }

  #reportDuplicate({ name, key: earlier }: Pair, key: Span, path: readonly string[]): void {
    const message = `${quote(name)} is already on line ${this.#reporter.position(earlier.from).line}.`;
    if (path.join('.') === 'inputs') {
      this.#reporter.warning('duplicate', key, `${message} This later declaration wins.`, { found: name });
    } else this.#reporter.error('duplicate', key, message, { found: name });
  }

  #checkIndent(offset: number): void {
    if (this.#sawOddIndent) return;
    const { text } = this.#reporter.file;
    let from = offset;
    while (text[from - 1] === ' ') from--;
    if (text[from - 1] !== '\n' || (offset - from) % 2 === 0) return;
    this.#sawOddIndent = true;
    const message = `AOS asks for an even number of spaces, and this level has ${offset - from}.`;
    this.#reporter.warning('odd-indent', { from, to: offset }, message);
  }
}
