// zod compiles only schemas without cycles, so these recurse through a predicate. They are several times as fast.
import * as z from 'zod';
import { type Entry, entrySchema } from './entry.ts';
import { fieldSchema } from './field.ts';

const fields = z.array(z.custom(isField)).optional();
const anyJson = fieldSchema.shape.default;
const json = z.custom((value) => z.validate(anyJson, value)).optional();
const response = entrySchema.shape.responses.unwrap().element.extend({ fields });

const quickField = z.compile(fieldSchema.extend({ fields, default: json }), { strict: true });
const quickEntry = z.compile(
  entrySchema.extend({ fields, outputs: fields, responses: z.array(response).optional() }),
  { strict: true },
);

function isField(value: unknown): boolean {
  return z.validate(quickField, value);
}

/** Accepts what `entrySchema` accepts, and leaves it to that schema to say what is wrong. */
export const quickEntrySchema = z.custom<Entry>().check((context) => {
  if (z.validate(quickEntry, context.value)) return;
  context.issues.push(
    ...((entrySchema.safeParse(context.value).error?.issues ?? []) as z.core.$ZodRawIssue[]),
  );
});
