import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { Problem } from '../../../files/problem.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import type { Tidy } from '../page/links.ts';
import { withoutPointers } from '../page/pointers.ts';
import { addFlagFacts, addProseFacts, contradictions } from './field-facts.ts';
import { Placement } from './placement.ts';
import { memberAt, pathIn, type Scope } from './scopes.ts';

const STOCK_START = /^(?:(?:Indicates|Specifies) )?(?:the )?/i;

export interface FieldReport {
  fieldCount: number;
  placed: number;
  skipped: Problem[];
  disagreements: Problem[];
}

/** Writes a page's bullets onto the entry's fields. A field with no bullet keeps the schema's own description. */
export function describeFields(entry: Entry, groups: readonly Group[], tidy: Tidy): FieldReport {
  const placement = new Placement(entry, groups);
  const outputs = new Set(entry.outputs);
  const disagreements = new Map<string, Problem>();
  const textOf = (bullet: Bullet): string => tidy(withoutPointers(placement.textOf(bullet)));

  const describeField = (field: Field, path: string, settable: boolean): void => {
    const bullets = placement.bulletsOf(field);
    const argument = bullets.find(({ part }) => part === 'arguments');
    const texts = bullets.map(textOf);
    const facts = (argument && texts[bullets.indexOf(argument)]) || field.description?.en;
    if (settable && facts) addProseFacts(field, facts, path);
    describe(field, bullets, texts, tidy);
    const keys = placement
      .claimKeys(field)
      ?.bullets.map((key) => `- \`${key.name}\`: ${textOf(key).replaceAll('\n', '\n  ')}`);
    if (keys) field.description = { en: `${field.description?.en ?? ''}\n\n${keys.join('\n')}`.trim() };
    if (!argument) return;
    if (settable) addFlagFacts(field, argument.flags);
    for (const message of contradictions(field, argument.flags, settable)) {
      disagreements.set(`${argument.line} ${message}`, { line: argument.line, path, message });
    }
  };
  for (const scope of placement.scopes) {
    for (const field of scope.members.values()) {
      describeField(field, pathIn(scope, field), !scope.readOnly && !field.readOnly && !outputs.has(field));
    }
  }
  return {
    fieldCount: placement.scopes.reduce((sum, { members }) => sum + members.size, 0),
    placed: placement.placed.size,
    skipped: unplaced(placement),
    disagreements: [...disagreements.values()],
  };
}

function describe(field: Field, bullets: readonly Bullet[], texts: readonly string[], tidy: Tidy): void {
  let description = '';
  for (const bullet of bullets.length > 1 ? bullets.toSorted((a, b) => a.line - b.line) : bullets) {
    const own = texts[bullets.indexOf(bullet)] ?? '';
    const text = bullet.remarks ? [own, ...bullet.remarks.map(tidy)].join('\n\n').trim() : own;
    if (description === '') description = text;
    else if (!description.includes(text.replace(STOCK_START, '')))
      description += `\n\nAs an ${bullet.part.slice(0, -1)}: ${text}`;
  }
  if (description) field.description = { en: description };
}

function unplaced({ groups, homes, placed }: Placement): Problem[] {
  return [...groups].flatMap((group) =>
    group.bullets
      .filter((bullet) => !placed.has(bullet))
      .map(({ name, line }) => ({ line, path: name, message: reason(name, group, homes.get(group)) })),
  );
}

function reason(name: string, { line }: Group, home: Scope | undefined): string {
  if (!home) return `The block that starts on line ${line} matches no single block.`;
  if (memberAt(home, name)) return 'The field is described twice. The first description is used.';
  return `The schema has no such field ${home.path ? `in "${home.path}"` : 'at the top level'}.`;
}
