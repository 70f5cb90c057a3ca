import { history, redo, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineEndings, textWithLineEndings } from '../../../src/client/editor/line-endings.ts';

function editorOf(text) {
  const editor = {
    state: EditorState.create({ doc: text, extensions: [history(), lineEndings(text)] }),
    dispatch: ({ state }) => Object.assign(editor, { state }),
    edit: (changes) => editor.dispatch(editor.state.update({ changes })),
    saved: () => textWithLineEndings(editor.state),
  };
  return editor;
}

test.each([
  ['typing at the start of a line', { from: 2, insert: 'x' }, 'a\r\nxb\nc\r\nd'],
  ['a line added after another', { from: 3, insert: '\nx' }, 'a\r\nb\nx\nc\r\nd'],
  ['a line added before another', { from: 2, insert: 'x\n' }, 'a\r\nx\nb\nc\r\nd'],
  ['a line added at the end', { from: 7, insert: '\nx' }, 'a\r\nb\nc\r\nd\r\nx'],
  ['a line deleted with its own break', { from: 2, to: 4 }, 'a\r\nc\r\nd'],
  ['a line deleted with the break before it', { from: 1, to: 3 }, 'a\r\nc\r\nd'],
])('the other lines keep their endings: %s', (_name, change, saved) => {
  const editor = editorOf('a\r\nb\nc\r\nd');
  editor.edit(change);
  expect(editor.saved()).toBe(saved);
});

test('a lone CR becomes LF', () => {
  expect(editorOf('a\rb\r\nc\r').saved()).toBe('a\nb\r\nc\n');
});

test('undo and redo restore every ending', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\n', '\r\n') });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), text));
  const property = fc.property(text, edits, (original, steps) => {
    const editor = editorOf(original);
    for (const [at, removed, insert] of steps) {
      const { length } = editor.state.doc;
      const from = at % (length + 1);
      editor.edit({ from, to: Math.min(from + removed, length), insert });
    }
    const edited = editor.saved();
    while (undo(editor));
    expect(editor.saved()).toBe(original);
    while (redo(editor));
    expect(editor.saved()).toBe(edited);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
