import { parseType } from '../../catalog/field-type.ts';
import type { Field } from '../../catalog/model/field.ts';
import { mustBeSet } from '../../check/fields/presence.ts';
import { isSecretName } from '../../check/secret-names.ts';
import { placeholderValue } from '../../site/skeleton/lines.ts';
import { type Content, listOf, mapOf, type Path, type Scalar, scalar } from '../content.ts';
import { type Draft, PLACEHOLDER_NOTE } from '../draft.ts';
import type { NewInput } from '../sheet.ts';
import { fieldOf, type Slot, shapeOf, slotInside } from '../slots.ts';
import { freshName, wordsOf } from './names.ts';

/** Required structures can form a cycle. */
const MAX_DEPTH = 12;

function holdsSecret({ sensitive }: Slot, { name, type }: Field): boolean {
  return sensitive || (isSecretName(name) && ['string', 'any'].includes(parseType(type).item));
}

/** Makes values with their required fields. One that cannot be known becomes an input, which `declare` then writes. */
export class Filler {
  readonly #draft: Draft;
  readonly #nodeName: string;
  readonly #inputs: NewInput[];

  constructor(draft: Draft, nodeName: string, inputs: NewInput[] = []) {
    this.#inputs = inputs;
    this.#draft = draft;
    this.#nodeName = nodeName;
  }

  /** A filler for another node, whose inputs are declared with these. */
  for(nodeName: string): Filler {
    return new Filler(this.#draft, nodeName, this.#inputs);
  }

  /** A value for the slot, with `leaf` at the end of `path` inside it. */
  around(slot: Slot | undefined, [step, ...rest]: Path, leaf: Content): Content {
    if (step === undefined) return leaf;
    const inner = this.around(slotInside(slot, step), rest, leaf);
    return typeof step === 'number' ? listOf([inner]) : this.#object(slot, 0, [step, inner]);
  }

  value(slot: Slot | undefined, depth = 0): Content {
    const field = fieldOf(slot);
    const shape = shapeOf(slot);
    if (shape === 'object' || shape === 'map') return this.#object(slot, depth);
    if (!slot || !field) return scalar('');
    const limits = { ...field.advisory, ...field.constraints };
    if (shape === 'list') {
      const length = Math.max(1, limits.minItems ?? 1);
      return listOf(Array.from({ length }, () => this.value(slotInside(slot, 0), depth + 1)));
    }
    const isKnown = limits.values || parseType(field.type).item === 'boolean';
    if (isKnown && !holdsSecret(slot, field)) return scalar(placeholderValue(field) as Scalar);
    const takesAnyName = Object.keys(limits).length === 0 && !field.rule && !field.references;
    return slot.path === 'name' && takesAnyName ? scalar(this.#nodeName) : this.input(slot, field);
  }

  input(slot: Slot, field: Field): Content {
    const { entry, path } = slot;
    const { sheet } = this.#draft;
    const isTaken = (name: string): boolean =>
      sheet.inputs.has(name) || this.#inputs.some((input) => input.name === name);
    const name = freshName(
      sheet,
      [...wordsOf(this.#nodeName), ...wordsOf(field.name)],
      isTaken,
      sheet.naming.longestInput,
    );
    this.#inputs.push({
      name,
      field,
      isSecret: holdsSecret(slot, field),
      description: `${PLACEHOLDER_NOTE}${entry.name}.${path}`,
    });
    return { kind: 'input', name };
  }

  declare(): void {
    for (const input of this.#inputs.splice(0)) this.#draft.apply(this.#draft.sheet.addInput(input));
  }

  #object(slot: Slot | undefined, depth: number, given?: [string, Content]): Content {
    const fields = shapeOf(slot) === 'object' && depth < MAX_DEPTH ? (slot?.fields ?? []) : [];
    const required = fields
      .filter((field) => mustBeSet(field) && field.name !== given?.[0])
      .map(({ name }): [string, Content] => [name, this.value(slotInside(slot, name), depth + 1)]);
    return mapOf(given ? [given, ...required] : required, fieldOf(slot)?.block);
  }
}
