import { memoize } from '../memoize.ts';

/** What a heading or an opening line says about the block that the bullets after it belong to. */
export interface Label {
  /** Field names or ends of dotted paths, in snake case. */
  names: string[];
  /** In lower case. */
  anchors: string[];
}

const FILLER =
  /\b(?:the|an?|nested|schema|fields|for|config(?:uration)?(?= blocks?)|blocks?|objects?|arguments?|attributes?|reference|supports?|following)\b/gi;

export function snakeCase(name: string): string {
  if (/^[a-z\d_]*$/.test(name)) return name;
  return name
    .trim()
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase();
}

/** `rule/0/port`, `rule[*].port` and `rule.#.port` all give `rule.port`. */
export function dottedPath(name: string): string {
  if (/^\w+$/.test(name)) return name;
  return name
    .split(/[./[\]]/)
    .filter((part) => !/^(?:\d*|[#*%])$/.test(part))
    .join('.');
}

export function anchorsIn(text: string): string[] {
  if (!text.includes('<a ')) return [];
  return Array.from(text.matchAll(/<a (?:name|id) ?= ?["']#?([^"'<>]+)/g), ([, id = '']) =>
    id.trim().toLowerCase(),
  );
}

export function withoutAnchors(text: string): string {
  return text.replace(/<a (?:name|id) ?=[^<>]*>(?:([^<>]*)<\/a>)?/g, '$1').trim();
}

function quotedNames(text: string): string[] {
  return Array.from(text.matchAll(/`([\w./#*[\] -]+)`|\*\*([\w.]+)\*\*/g), ([, code, bold]) =>
    snakeCase(dottedPath(code ?? bold ?? '')),
  );
}

/** "`logging` Block", "Logging Configuration" and "Nested Schema for `a.b`" are all in use. */
export const namesInHeading = memoize((heading): readonly string[] => {
  const quoted = quotedNames(heading);
  if (quoted.length > 0) return quoted;
  const plain = heading.replace(FILLER, '').replace(/:$/, '');
  const spellings = [
    heading,
    heading.replace(/ blocks?$/i, ''),
    plain,
    plain.replace(/configuration\s*$/i, ''),
  ];
  return [...new Set(spellings.map(snakeCase))].filter(Boolean);
});

/** The names in a line such as "The `a` and `b` blocks support:". */
export const namesInOpening = memoize((text): readonly string[] => {
  const quoted = quotedNames(text);
  if (quoted.length > 0) return quoted;
  const plain = /^(?:the|an?|each) ([\w ]{1,60}?) (?:configuration )?(?:block|object|structure)s?\b/i.exec(
    text,
  )?.[1];
  return plain && !/\bfollowing\b/.test(plain) ? [snakeCase(plain)] : [];
});
