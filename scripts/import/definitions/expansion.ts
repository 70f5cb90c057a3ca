import type { Field } from '../../../src/catalog/model/field.ts';
import { InputError } from '../../files/problem.ts';
import { type Place, problemAt } from './place.ts';

export const MAX_DEPTH = 100;
const MAX_FIELDS = 1_000_000;

export function refuseDepth(place: Place): never {
  throw new InputError(problemAt(place, `Definitions nest deeper than the limit of ${MAX_DEPTH} levels.`));
}

/** How many more fields a field's long texts weigh as. A description is shared, and a default is copied. */
export function bulkOf({ description, constraints, default: value }: Field): number {
  const text = description?.en ?? description?.zh ?? '';
  return (
    text.length / 500 + (constraints?.values?.length ?? 0) / 50 + (JSON.stringify(value)?.length ?? 0) / 100
  );
}

/** Counts the fields that references and inheritance copy. A small file can ask for billions. */
export class Expansion {
  #fields = 0;

  add(fields: number, place: Place): void {
    this.#fields += fields;
    if (this.#fields <= MAX_FIELDS) return;
    const limit = MAX_FIELDS.toLocaleString('en');
    throw new InputError(
      problemAt(place, `The definitions expand to more than the limit of ${limit} fields.`),
    );
  }
}
