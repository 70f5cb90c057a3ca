// Completion and hover: the engine knows the language, and this shows its answers.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippet,
  startCompletion,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import {
  activateHover,
  closeHoverTooltips,
  type EditorView,
  hasHoverTooltips,
  hoverTooltip,
  keymap,
  type Tooltip,
} from '@codemirror/view';
import { entryPlace } from '../../check/fields/place.ts';
import type { Suggestion, Suggestions } from './engine.ts';
import { pageSay } from './messages.ts';
import { referenceCard } from './reference-card.ts';
import type { Template } from './template.ts';
import { askEngine } from './tools.ts';

/** The editor's findings say so when loading fails. */
const withoutAnswer = (): undefined => undefined;

const BOOSTS = { function: 0, keyword: 0, type: 1, property: 1, variable: 1, constant: 2 };

function completionOf(suggestion: Suggestion, template: Template): Completion {
  const { label, kind, detail, required, topic, entry } = suggestion;
  const describe = async (): Promise<Node | null> => {
    const loaded =
      entry &&
      (await askEngine(template, () => entry.catalog.get(entry.kind, entry.name)).catch(withoutAnswer));
    const shown = entry && loaded ? entryPlace(entry.catalog, loaded) : topic;
    return shown ? referenceCard(shown) : null;
  };
  return {
    label,
    type: kind,
    detail: [detail, required && pageSay.marks.required].filter(Boolean).join(' · '),
    boost: required ? BOOSTS.constant : BOOSTS[kind],
    apply: suggestion.snippet === undefined ? undefined : snippet(suggestion.snippet),
    info: topic || entry ? describe : undefined,
  };
}

/** Without a request, a list opens inside a word or after a sign that asks for a value, and never on an empty line. */
const INVITES_COMPLETION = /(?:[\w."]|[:=,] )$/;

/** Enter must start a new line after a whole word, and where only general words are on offer. */
function wouldIntrude({ from, to, options }: Suggestions, text: string): boolean {
  const typed = text.slice(from, to);
  if (typed !== '') return options.some(({ label, snippet }) => label === typed && !snippet);
  return options.every(({ kind }) => kind === 'function' || kind === 'keyword');
}

export function assist(templateOf: () => Template): Extension {
  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && !context.matchBefore(INVITES_COMPLETION)) return null;
    const template = templateOf();
    const found = await askEngine(template, (engine, file, catalogs) =>
      engine.suggest(file, catalogs, context.pos),
    ).catch(withoutAnswer);
    if (!found || context.aborted) return null;
    if (!context.explicit && wouldIntrude(found, template.text)) return null;
    return { ...found, options: found.options.map((option) => completionOf(option, template)) };
  }

  async function explain(_view: EditorView, offset: number): Promise<Tooltip | null> {
    const found = await askEngine(templateOf(), (engine, file, catalogs) =>
      engine.topicAt(file, catalogs, offset),
    ).catch(withoutAnswer);
    return found
      ? { pos: found.from, end: found.to, create: () => ({ dom: referenceCard(found.topic) }) }
      : null;
  }

  return [
    autocompletion({
      override: [complete],
      icons: false,
      activateOnCompletion: ({ type, apply }) =>
        apply !== undefined && type !== 'type' && type !== 'constant',
    }),
    hoverTooltip(explain, { hideOnChange: true }),
    keymap.of([
      // Chinese input methods take Ctrl-Space.
      { key: 'Alt-/', run: startCompletion },
      {
        key: 'Mod-i',
        run(view) {
          activateHover(view, view.state.selection.main.head, 1, {
            until: ({ docChanged, selection }) => docChanged || Boolean(selection),
          });
          return true;
        },
      },
      {
        key: 'Escape',
        run(view) {
          if (hasHoverTooltips(view.state)) view.dispatch({ effects: closeHoverTooltips });
          return false;
        },
      },
    ]),
  ];
}
