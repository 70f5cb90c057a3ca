import type { Span } from '../check/reporter.ts';

export type Path = readonly (string | number)[];
export type Scalar = string | number | boolean;

/** A property's value, in no particular syntax. One that was read from the text has a span. */
export type Content = { span?: Span } & (
  | { kind: 'scalar'; value: Scalar; text?: string }
  | { kind: 'list'; items: Content[] }
  | { kind: 'map'; entries: Map<string, Content>; block?: boolean }
  | { kind: 'input'; name: string }
  | { kind: 'reference'; node: string; output?: string }
  /** Any other expression, as it is written. */
  | { kind: 'code'; source: string }
);

export function scalar(value: Scalar): Content {
  return { kind: 'scalar', value };
}

export function listOf(items: Content[]): Content {
  return { kind: 'list', items };
}

/** Keys with no value are left out. */
export function mapOf(entries: Iterable<[string, Content | undefined]>, block?: boolean): Content {
  const present = [...entries].filter((entry): entry is [string, Content] => entry[1] !== undefined);
  return { kind: 'map', entries: new Map(present), block };
}

export function childAt(content: Content | undefined, step: string | number): Content | undefined {
  if (typeof step === 'number') return content?.kind === 'list' ? content.items[step] : undefined;
  return content?.kind === 'map' ? content.entries.get(step) : undefined;
}

export function contentAt(content: Content | undefined, path: Path): Content | undefined {
  return path.reduce<Content | undefined>(childAt, content);
}

/** The maps and lists that lead along `path` to `content`. */
export function nestedIn(path: Path, content: Content): Content {
  return path.reduceRight<Content>(
    (inner, step) => (typeof step === 'number' ? listOf([inner]) : mapOf([[step, inner]])),
    content,
  );
}

/** Such as `nics.subnetId`. */
export function fieldPath(path: Path): string {
  return path.filter((step) => typeof step === 'string').join('.');
}
