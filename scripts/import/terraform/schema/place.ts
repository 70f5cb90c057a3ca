import * as z from 'zod';
import { InputError } from '../../../files/problem.ts';

export const MAX_NESTING = 64;

/** A position in a schema file, for error messages. */
export interface Place {
  file: string;
  path: string;
  depth: number;
}

export function refuse({ file, path }: Place, message: string): never {
  throw new InputError({ file, path, message });
}

export function inside(place: Place, name: string): Place {
  if (place.depth >= MAX_NESTING)
    refuse(place, `Fields nest deeper than the limit of ${MAX_NESTING} levels.`);
  return { file: place.file, path: `${place.path}.${name}`, depth: place.depth + 1 };
}

/** Gives the value itself, since copying every block of a large schema would cost more than checking it. */
export function checkedAt<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  { file, path }: Place,
): z.input<Schema> {
  if (z.validate(schema, value)) return value;
  throw new InputError(
    (schema.safeParse(value).error?.issues ?? []).map((issue) => ({
      file,
      path: [path, ...issue.path.map(String)].filter(Boolean).join('.'),
      message: `${issue.message}.`,
    })),
  );
}
