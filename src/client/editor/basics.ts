import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language';
import { nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { hcl } from 'codemirror-lang-hcl';
import { say } from './messages.ts';
import type { Syntax } from './template.ts';

/** The classes of the site's own samples. */
const tokens = HighlightStyle.define([
  { tag: tags.comment, class: 'tc' },
  { tag: [tags.string, tags.content, tags.labelName], class: 'ts' },
  { tag: [tags.number, tags.bool, tags.null], class: 'tn' },
  { tag: [tags.keyword, tags.typeName], class: 'tk' },
  { tag: tags.function(tags.variableName), class: 'tf' },
  { tag: [tags.definition(tags.propertyName), tags.definition(tags.variableName)], class: 'tp' },
]);

/** YAML's grammar reads JSON too. */
export function grammarOf(syntax: Syntax): Extension {
  return syntax === 'hcl' ? hcl() : yaml();
}

export function basics(): Extension {
  return [
    lineNumbers(),
    foldGutter(),
    history(),
    drawSelection(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    syntaxHighlighting(tokens),
    placeholder(say.placeholder),
    EditorState.allowMultipleSelections.of(true),
    EditorState.phrases.of(say.phrases),
    EditorView.contentAttributes.of({
      'aria-label': say.editor,
      'aria-description': say.keys,
      tabindex: '0',
    }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      { key: 'F8', run: nextDiagnostic, shift: previousDiagnostic },
      indentWithTab,
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
      ...foldKeymap,
    ]),
  ];
}
