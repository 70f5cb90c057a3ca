import { ChangeSet, Text } from '@codemirror/state';
import type { TextEdit } from '../check/finding.ts';
import { Refusal } from './refusal.ts';
import type { DesignNode, Sheet, SheetReader } from './sheet.ts';

/** What the description of an input starts with when the designer declared it. */
export const PLACEHOLDER_NOTE = 'Value for ';

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  return ChangeSet.of(edits, text.length)
    .apply(Text.of(text.split('\n')))
    .toString();
}

/** An operation under way. Each step is read again, so none can build on text that does not parse. */
export class Draft {
  sheet: Sheet;
  readonly #read: SheetReader;
  #changes: ChangeSet;

  constructor(read: SheetReader, text: string) {
    const sheet = read(text);
    if (!sheet) throw new Refusal('broken');
    this.sheet = sheet;
    this.#read = read;
    this.#changes = ChangeSet.empty(text.length);
  }

  node(id: string): DesignNode {
    const node = this.sheet.nodes.get(id);
    if (!node) throw new Refusal('gone');
    return node;
  }

  apply(edits: readonly TextEdit[]): void {
    if (edits.length === 0) return;
    const sheet = this.#read(applyEdits(this.sheet.text, edits));
    if (!sheet) throw new Refusal('unsafe');
    this.#changes = this.#changes.compose(ChangeSet.of(edits, this.sheet.text.length));
    this.sheet = sheet;
  }

  /**
   * Takes out many things in few readings of the text. They are given from the last in the text to the first,
   * because an alias must go before its anchor. Neighbours share commas and blank lines, so they go in different rounds.
   */
  removeEach(lastFirst: readonly string[], removal: (name: string) => TextEdit[]): void {
    for (let left = lastFirst; left.length > 0; ) {
      const round = left.map((name, index) =>
        index === 0 ? removal(name) : index % 3 === 0 && unlessRefused(() => removal(name)),
      );
      this.apply(round.flatMap((edits) => edits || []));
      left = left.filter((_, index) => !round[index]);
    }
  }

  /** Whether the designer declared the input, and nobody has given it a default since. */
  isPlaceholder(name: string): boolean {
    const input = this.sheet.inputs.get(name);
    return input?.description?.startsWith(PLACEHOLDER_NOTE) === true && !input.hasDefault;
  }

  get edits(): TextEdit[] {
    const edits: TextEdit[] = [];
    this.#changes.iterChanges((from, to, _newFrom, _newTo, inserted) =>
      edits.push({ from, to, insert: inserted.toString() }),
    );
    return edits;
  }
}

function unlessRefused(attempt: () => TextEdit[]): TextEdit[] | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export interface Outcome<Result> {
  /** Their offsets all count in the text before the operation. */
  edits: TextEdit[];
  result: Result;
}

/** Runs an operation, then takes out the designer's own inputs that it left with no use. Throws a `Refusal`. */
export function edit<Result>(
  read: SheetReader,
  text: string,
  operation: (draft: Draft) => Result,
): Outcome<Result> {
  const draft = new Draft(read, text);
  const before = draft.sheet.inputs;
  const result = operation(draft);
  const orphans = [...draft.sheet.inputs.values()].filter(
    ({ name, isUsed }) => !isUsed && before.get(name)?.isUsed !== false && draft.isPlaceholder(name),
  );
  draft.removeEach(orphans.map(({ name }) => name).reverse(), (name) => draft.sheet.removeInput(name));
  return { edits: draft.edits, result };
}
