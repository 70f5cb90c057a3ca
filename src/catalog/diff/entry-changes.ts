import type { Entry } from '../model/entry.ts';
import type { Field } from '../model/field.ts';
import { withoutUndefined } from '../without-undefined.ts';
import { isBreaking } from './breaking.ts';
import type { Change, ChangePlace } from './change.ts';
import { deprecationDifferences } from './differences.ts';
import { fieldChanges, type Table } from './field-changes.ts';
import type { shapeComparer } from './shape-pairs.ts';

export interface Comparison extends Table {
  compare: ReturnType<typeof shapeComparer>;
}

/** A Terraform argument can be read too, so an output that the other version can set is one field, read-only here. */
function alignedWith(entry: Entry, other: Entry): Entry {
  const names = (fields: Field[] = []): Set<string> => new Set(fields.map(({ name }) => name));
  const [otherArguments, ownArguments] = [names(other.fields), names(entry.fields)];
  const moves = ({ name }: Field): boolean => otherArguments.has(name) && !ownArguments.has(name);
  const moved = (entry.outputs ?? []).filter(moves).map((field) => ({ ...field, readOnly: true }));
  if (moved.length === 0) return entry;
  return {
    ...entry,
    fields: [...(entry.fields ?? []), ...moved],
    outputs: entry.outputs?.filter((field) => !moves(field)),
  };
}

function ownChanges(before: Entry, after: Entry, place: ChangePlace): Change[] {
  const changes = deprecationDifferences(before, after).map(
    (what): Change => ({ ...place, ...what, breaking: false }),
  );
  const [was, is] = [before, after].map(({ http }) => http && `${http.method} ${http.path}`);
  if (was !== is)
    changes.push(withoutUndefined({ ...place, what: 'http', before: was, after: is, breaking: true }));
  return changes;
}

function responseChanges(before: Entry, after: Entry, { place, dialect, compare }: Comparison): Change[] {
  const [oldResponses, newResponses] = [before, after].map(
    ({ responses = [] }) => new Map(responses.map((response) => [response.status, response])),
  );
  const statuses = new Set([...(oldResponses?.keys() ?? []), ...(newResponses?.keys() ?? [])]);
  return [...statuses].sort().flatMap((status): Change[] => {
    const here: ChangePlace = { ...place, section: 'response', status };
    const [was, is] = [oldResponses?.get(status), newResponses?.get(status)];
    if (!was) return [{ ...here, what: 'added', breaking: false }];
    if (!is) return [{ ...here, what: 'removed', breaking: status.startsWith('2') }];
    const changes = fieldChanges(compare(was.fields, is.fields), { place: here, dialect, written: false });
    const difference = { what: 'type', before: was.type ?? 'object', after: is.type ?? 'object' } as const;
    if (difference.before === difference.after) return changes;
    const breaking = isBreaking({ name: status, difference }, false, dialect);
    return [{ ...here, ...difference, breaking }, ...changes];
  });
}

export function entryChanges(oldEntry: Entry, newEntry: Entry, comparison: Comparison): Change[] {
  const { place, dialect, written, compare } = comparison;
  const before = dialect === 'terraform' ? alignedWith(oldEntry, newEntry) : oldEntry;
  const after = dialect === 'terraform' ? alignedWith(newEntry, oldEntry) : newEntry;
  return [
    ...ownChanges(before, after, place),
    ...fieldChanges(compare(before.fields, after.fields), {
      place: { ...place, section: 'field' },
      dialect,
      written,
    }),
    ...fieldChanges(compare(before.outputs, after.outputs), {
      place: { ...place, section: 'output' },
      dialect,
      written: false,
    }),
    ...responseChanges(before, after, comparison),
  ];
}
