// zod compiles only schemas without cycles, so these recurse through a predicate. They are several times as fast.
import * as z from 'zod';
import { type Entry, entrySchema } from './entry.ts';
import { fieldSchema } from './field.ts';

const fields = z.array(z.custom(isField)).optional();
const anyJson = fieldSchema.shape.default;
const json = z.custom((value) => z.validate(anyJson, value)).optional();
const response = entrySchema.shape.responses.unwrap().element.extend({ fields });

const fieldValues = new Map(
  Object.entries(fieldSchema.extend({ fields, default: json }).shape).map(([key, schema]) => [
    key,
    z.compile(schema, { strict: true }),
  ]),
);
const quickEntry = z.compile(
  entrySchema.extend({ fields, outputs: fields, responses: z.array(response).optional() }),
  { strict: true },
);

/** A field has a few of its many keys, so only those are visited. */
function isField(value: unknown): boolean {
  if (!z.util.isObject(value) || !('name' in value)) return false;
  for (const key in value) {
    const schema = fieldValues.get(key);
    if (!schema || !z.validate(schema, value[key])) return false;
  }
  return true;
}

/** Accepts what `entrySchema` accepts, and leaves it to that schema to say what is wrong. */
export const quickEntrySchema = z.custom<Entry>().check((context) => {
  if (z.validate(quickEntry, context.value)) return;
  context.issues.push(
    ...((entrySchema.safeParse(context.value).error?.issues ?? []) as z.core.$ZodRawIssue[]),
  );
});
