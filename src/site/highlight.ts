import {
  createHighlighterCoreSync,
  type Grammar,
  type HighlighterCore,
  type LanguageRegistration,
  type ThemeRegistration,
} from 'shiki/core';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';
import hcl from 'shiki/langs/hcl.mjs';
import json from 'shiki/langs/json.mjs';
import yaml from 'shiki/langs/yaml.mjs';
import { EncodedTokenMetadata, INITIAL, type StateStack } from 'shiki/textmate';
import { commandGrammar } from './command-grammar.ts';
import { escapeHtml } from './escape-html.ts';
import { hclLineShape } from './hcl-line-shape.ts';

const shell = [commandGrammar];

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
const MOST_STATES_PER_DEPTH = 64;

interface Line {
  html: string;
  next: LineState;
}

/** Where a grammar stands between two lines. Samples repeat each other, so it remembers the lines that followed. */
interface LineState {
  stack: StateStack;
  lines: Map<string, Line>;
}

const linesOf = (code: string): string[] => code.split(/\r?\n/);

let highlighter: HighlighterCore | undefined;

class Language {
  readonly #grammar: Grammar;
  readonly #classes: (string | undefined)[];
  readonly #isHcl: boolean;
  readonly #samples = new Map<string, string[]>();
  /** By depth. */
  readonly #states = new Map<number, LineState[]>();

  constructor(registrations: LanguageRegistration[]) {
    highlighter ??= createHighlighterCoreSync({
      themes: [theme],
      langs: [],
      engine: createJavaScriptRegexEngine(),
    });
    this.#isHcl = registrations === hcl;
    highlighter.loadLanguageSync(registrations);
    this.#classes = highlighter.setTheme('classes').colorMap.map((colour) => classByColour.get(colour));
    this.#grammar = highlighter.getLanguage(registrations.at(-1) as LanguageRegistration);
  }

  highlight(code: string): readonly string[] {
    const lines = this.#samples.get(code) ?? this.#highlightLines(linesOf(code));
    this.#samples.set(code, lines);
    return lines;
  }

  #highlightLines(lines: readonly string[]): string[] {
    let state = this.#stateFor(INITIAL);
    return lines.map((line) => {
      if (line.length > MAX_HIGHLIGHTED_LINE) return escapeHtml(line);
      const { html, next } = this.#line(line, state);
      state = next;
      return html;
    });
  }

  #line(text: string, state: LineState): Line {
    const known = state.lines.get(text);
    if (known) return known;
    const line = this.#byShape(text, state) ?? this.#tokenize(text, state);
    state.lines.set(text, line);
    return line;
  }

  /** Most lines of a provider's samples differ only in their names. */
  #byShape(text: string, state: LineState): Line | undefined {
    const shaped = this.#isHcl ? hclLineShape(text) : undefined;
    if (!shaped) return undefined;
    const { html, next } = this.#line(shaped.shape, state);
    return { html: shaped.restore(html), next };
  }

  #stateFor(stack: StateStack): LineState {
    const states = this.#states.get(stack.depth) ?? [];
    this.#states.set(stack.depth, states);
    const known = states.find((state) => state.stack.equals(stack));
    if (known) return known;
    const state: LineState = { stack, lines: new Map() };
    if (states.length < MOST_STATES_PER_DEPTH) states.push(state);
    return state;
  }

  #tokenize(line: string, state: LineState): Line {
    const { tokens, ruleStack } = this.#grammar.tokenizeLine2(line, state.stack);
    let html = '';
    // Tokens come as pairs of a start and its packed style.
    for (let index = 0; index < tokens.length; index += 2) {
      const text = escapeHtml(line.slice(tokens[index], tokens[index + 2]));
      const name = this.#classes[EncodedTokenMetadata.getForeground(tokens[index + 1] as number)];
      html += name && text ? `<span class="${name}">${text}</span>` : text;
    }
    return { html, next: this.#stateFor(ruleStack) };
  }
}

const languages = new Map<LanguageRegistration[], Language>();

/** The HTML of each line. A language with no grammar here stays plain. */
export function highlightLines(code: string, language: string): readonly string[] {
  const grammar = GRAMMARS.get(language.toLowerCase());
  if (!grammar) return linesOf(code).map(escapeHtml);
  const loaded = languages.get(grammar) ?? new Language(grammar);
  languages.set(grammar, loaded);
  return loaded.highlight(code);
}
