import { escape as escapeHtml } from 'html-escaper';
import { createHighlighterCoreSync, type HighlighterCore, type ThemeRegistration } from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import hcl from 'shiki/langs/hcl.mjs';
import json from 'shiki/langs/json.mjs';
import shell from 'shiki/langs/shellscript.mjs';
import yaml from 'shiki/langs/yaml.mjs';

const GRAMMARS = new Map([
  ...['hcl', 'terraform', 'tf'].map((name) => [name, hcl] as const),
  ...['yaml', 'yml'].map((name) => [name, yaml] as const),
  ...['sh', 'bash', 'shell'].map((name) => [name, shell] as const),
  ['json', json] as const,
]);

/** Each colour stands for a class, so that one copy of the HTML serves both themes. */
const TOKEN_CLASSES = [
  { name: 'tc', colour: '#000001', scope: ['comment'] },
  { name: 'ts', colour: '#000002', scope: ['string', 'variable.other.enummember'] },
  { name: 'tn', colour: '#000003', scope: ['constant'] },
  { name: 'tk', colour: '#000004', scope: ['keyword.control', 'entity.name.type', 'storage.type'] },
  {
    name: 'tf',
    colour: '#000005',
    scope: ['support.function', 'entity.name.function', 'entity.name.command'],
  },
  {
    name: 'tp',
    colour: '#000006',
    scope: ['entity.name.tag', 'support.type.property-name', 'variable.declaration variable.other.readwrite'],
  },
];
const classByColour = new Map(TOKEN_CLASSES.map(({ name, colour }) => [colour, name]));

const theme: ThemeRegistration = {
  name: 'classes',
  fg: '#000000',
  bg: '#ffffff',
  settings: TOKEN_CLASSES.map(({ colour, scope }) => ({ scope, settings: { foreground: colour } })),
};

const MAX_HIGHLIGHTED_LINE = 1000;

let highlighter: HighlighterCore | undefined;

/** The HTML of each line. A language with no grammar here stays plain. */
export function highlightLines(code: string, language: string): string[] {
  const grammar = GRAMMARS.get(language.toLowerCase());
  const lang = grammar?.at(-1)?.name;
  if (!grammar || !lang) return code.split(/\r?\n/).map(escapeHtml);

  highlighter ??= createHighlighterCoreSync({
    themes: [theme],
    langs: [],
    engine: createJavaScriptRegexEngine(),
  });
  if (!highlighter.getLoadedLanguages().includes(lang)) highlighter.loadLanguageSync(grammar);
  // Shiki's time limit would make the output depend on the machine's load.
  const options = {
    lang,
    theme: 'classes',
    tokenizeTimeLimit: 0,
    tokenizeMaxLineLength: MAX_HIGHLIGHTED_LINE,
  };
  return highlighter.codeToTokensBase(code, options).map((tokens) =>
    tokens
      .map(({ content, color }) => {
        const name = classByColour.get(color ?? '');
        return name ? `<span class="${name}">${escapeHtml(content)}</span>` : escapeHtml(content);
      })
      .join(''),
  );
}
