import type { Entry } from './model/entry.ts';
import type { Field } from './model/field.ts';

function fieldFacts({ description, fields, ...facts }: Field): Field {
  return { ...facts, fields: fields?.map(fieldFacts) };
}

/** An entry without what is only there to be read. The checker and links depend on no more. */
export function factsOf({ summary, description, samples, notes, sources, ...facts }: Entry): Entry {
  return { ...facts, fields: facts.fields?.map(fieldFacts), outputs: facts.outputs?.map(fieldFacts) };
}
