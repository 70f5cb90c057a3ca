import type { TemplateDialect } from '../catalog/files.ts';

export const SYNTAXES = {
  yaml: { dialect: 'aos', fileName: 'blueprint.yaml' },
  json: { dialect: 'aos', fileName: 'blueprint.json' },
  hcl: { dialect: 'terraform', fileName: 'main.tf' },
} as const satisfies Record<string, { dialect: TemplateDialect; fileName: string }>;

export type Syntax = keyof typeof SYNTAXES;

export interface Template {
  syntax: Syntax;
  text: string;
}

/** In characters for text, and in bytes for a file. */
export const MAX_TEMPLATE_MEGABYTES = 1;
export const MAX_TEMPLATE_SIZE = MAX_TEMPLATE_MEGABYTES * 2 ** 20;

export function isSyntax(name: unknown): name is Syntax {
  return typeof name === 'string' && Object.hasOwn(SYNTAXES, name);
}

/** The syntax of a sample's language, if the checker reads it. */
export function syntaxNamed(language: string): Syntax | undefined {
  const name = language
    .toLowerCase()
    .replace(/^yml$/, 'yaml')
    .replace(/^(?:terraform|tf)$/, 'hcl');
  return isSyntax(name) ? name : undefined;
}

const FIRST_CODE = /^[ \t]*[^\s#]/m;
const OPENINGS: [Syntax, RegExp][] = [
  ['json', /^(?:\/\/[^\n]*\n)*\s*\{\s*"/],
  ['hcl', /^(?:\/[/*]|[a-z_]+(?:[ \t]+["{]|\{|(?:[ \t]+[\w-]+){1,2}[ \t]*\{))/],
  ['yaml', /^(?:---|%YAML|(?:\{\s*)?["']?[\w-]+["']?:)/],
];

/** By the first line of code. Undefined while that does not tell. */
export function detectSyntax(text: string): Syntax | undefined {
  const trimmed = text.trimStart();
  const opening = trimmed.slice(trimmed.search(FIRST_CODE)).trimStart();
  return OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0];
}
