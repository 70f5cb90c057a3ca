// Imports no YAML parser, so that a command can pass over other files without loading one.
import type { TemplateFile } from '../../finding.ts';

export const VERSION_KEY = 'tosca_definitions_version';
export const ELEMENTS_KEY = 'node_templates';

const KEYS = `(?:${VERSION_KEY}|${ELEMENTS_KEY})`;
const TOP_LEVEL_KEY = new RegExp(
  `^\\ufeff?["']?${KEYS}["']?\\s?[:：]|^\\ufeff?[ \\t]*["']?${VERSION_KEY}["']?\\s?: *["']?\\w*cloud_tosca`,
  'm',
);
const JSON_KEY = new RegExp(`"${KEYS}"\\s*:`);

export function isJsonPath(path: string): boolean {
  return /\.json$/i.test(path);
}

/** False means that the text is certainly no blueprint. */
export function mayBeBlueprint({ path, text }: TemplateFile): boolean {
  if (isJsonPath(path) && text.trimStart().startsWith('{')) return JSON_KEY.test(text);
  return text.includes(VERSION_KEY) || text.includes(ELEMENTS_KEY);
}

/** For text that cannot be parsed: whether it was meant as a blueprint. */
export function resemblesBlueprint(text: string): boolean {
  return TOP_LEVEL_KEY.test(text) || (text.trimStart().startsWith('{') && JSON_KEY.test(text));
}
