import { VALUE_FUNCTIONS } from '../../check/blueprint/functions/names.ts';
import { childOf, childrenOf, onlyPair, type Pair, textOf, type Value } from '../../check/blueprint/value.ts';
import type { Content, Path } from '../content.ts';

const FUNCTIONS: ReadonlySet<string> = new Set(VALUE_FUNCTIONS);

function callIn(value: Value): { name: string; args: Value[] } | undefined {
  const pair = onlyPair(value);
  if (!pair || !FUNCTIONS.has(pair.name)) return undefined;
  return { name: pair.name, args: pair.value.kind === 'list' ? pair.value.items : [pair.value] };
}

export function contentOf(text: string, value: Value | undefined): Content | undefined {
  if (!value || value.kind === 'null') return undefined;
  const span = { from: value.from, to: value.to };
  const code: Content = { kind: 'code', source: text.slice(span.from, span.to).trim(), span };
  const call = callIn(value);
  if (call) {
    const [name, output] = call.args.map(textOf);
    if (name === undefined) return code;
    if (call.name === 'get_input') return { kind: 'input', name, span };
    const isReference =
      call.name === 'get_reference' || (call.name === 'get_attribute' && call.args.length === 2);
    return isReference ? { kind: 'reference', node: name, output, span } : code;
  }
  if (value.kind === 'scalar') return { kind: 'scalar', value: value.value, text: value.text, span };
  if (value.kind === 'list') {
    const items = value.items.map(
      (item): Content => contentOf(text, item) ?? { kind: 'code', source: 'null', span: item },
    );
    return { kind: 'list', items, span };
  }
  if (value.kind !== 'map') return code;
  const entries = new Map<string, Content>();
  for (const pair of value.pairs.values()) {
    const child = contentOf(text, pair.value);
    if (child) entries.set(pair.name, child);
  }
  return { kind: 'map', entries, span };
}

/** Visits the first argument of each call. `path` leads to the outermost call around it. */
export function visitCalls(
  value: Value | undefined,
  visit: (call: string, name: Value, path: Path) => void,
  path: Path = [],
  isInCall = false,
): void {
  if (!value) return;
  const call = callIn(value);
  if (call?.args[0]) visit(call.name, call.args[0], path);
  const steps = value.kind === 'map' ? [...value.pairs.keys()] : undefined;
  const staysHere = isInCall || call !== undefined;
  for (const [index, child] of childrenOf(value).entries())
    visitCalls(child, visit, staysHere ? path : [...path, steps?.[index] ?? index], staysHere);
}

/** A policy may have the name of an element, so its id is marked. */
export function idOf(isPolicy: boolean, name: string): string {
  return isPolicy ? `policy ${name}` : name;
}

export function declarationsIn(root: Value | undefined): (Pair & { section: string; id: string })[] {
  return ['node_templates', 'policies'].flatMap((section) =>
    pairsOf(childOf(root, section)).map((pair) => ({
      ...pair,
      section,
      id: idOf(section === 'policies', pair.name),
    })),
  );
}

export function pairsOf(value: Value | undefined): Pair[] {
  return value?.kind === 'map' ? [...value.pairs.values()] : [];
}
