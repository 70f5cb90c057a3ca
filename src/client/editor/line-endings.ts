// The editor holds LF alone. Each line that came with CRLF gets it back when the text leaves.
import { invertedEffects } from '@codemirror/commands';
import { type EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';

/** The ending of the lines that start between this offset and the next run. So a new line ends like its neighbour. */
interface Run {
  from: number;
  ending: string;
}

function runsIn(text: string): Run[] {
  const runs: Run[] = [];
  let [from, dropped] = [0, 0];
  for (const { 0: found, index } of text.matchAll(/\r\n?|\n/g)) {
    const ending = found === '\r' ? '\n' : found;
    if (ending !== runs.at(-1)?.ending) runs.push({ from, ending });
    from = index - dropped + 1;
    dropped += found.length - 1;
  }
  return runs;
}

const setRuns = StateEffect.define<Run[]>();

const runsField = StateField.define<Run[]>({
  create: () => [],
  update: (runs, { effects, changes }) =>
    effects.findLast((effect) => effect.is(setRuns))?.value ??
    runs.map(({ from, ending }) => ({ from: changes.mapPos(from), ending })),
});

export function lineEndings(text: string): Extension {
  return [
    runsField.init(() => runsIn(text)),
    invertedEffects.of(({ docChanged, startState }) =>
      docChanged ? [setRuns.of(startState.field(runsField))] : [],
    ),
  ];
}

export function takeLineEndings(text: string): StateEffect<Run[]> {
  return setRuns.of(runsIn(text));
}

export function textWithLineEndings(state: EditorState): string {
  const runs = state.field(runsField);
  let [lineStart, current] = [0, 0];
  return state.doc.toString().replaceAll('\n', (_, offset: number) => {
    while ((runs[current + 1]?.from ?? Number.POSITIVE_INFINITY) <= lineStart) current++;
    lineStart = offset + 1;
    return runs[current]?.ending ?? '\n';
  });
}
