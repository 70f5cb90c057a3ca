// The editor holds LF alone. A text that came with CRLF gets it back when it leaves.
import { invertedEffects } from '@codemirror/commands';
import { type EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';

const setCrlf = StateEffect.define<boolean>();

const usesCrlf = StateField.define<boolean>({
  create: () => false,
  update: (value, { effects }) => effects.findLast((effect) => effect.is(setCrlf))?.value ?? value,
});

export function lineEndings(text: string): Extension {
  return [
    usesCrlf.init(() => text.includes('\r\n')),
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setCrlf)) ? [setCrlf.of(startState.field(usesCrlf))] : [],
    ),
  ];
}

export function takeLineEndings(text: string): StateEffect<boolean> {
  return setCrlf.of(text.includes('\r\n'));
}

export function withLineEndings(state: EditorState, text: string): string {
  return state.field(usesCrlf) ? text.replaceAll('\n', '\r\n') : text;
}
