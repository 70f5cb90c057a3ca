import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import { snakeCase } from '../page/label.ts';

/** The top level of an entry, or the inside of one of its objects. */
export interface Scope {
  /** Empty at the top level. */
  path: string;
  field: Field | undefined;
  /** Nothing in it can be set. */
  readOnly: boolean;
  members: Map<string, Field>;
  children: Map<Field, Scope>;
  /** The groups of bullets that have been placed here. */
  groups: Group[];
}

/** The top level first, and each scope before those inside it. */
export function scopesOf(entry: Entry): [Scope, ...Scope[]] {
  const scopes: Scope[] = [];
  const outputs = new Set(entry.outputs);
  const add = (path: string, field: Field | undefined, fields: Field[], readOnly: boolean): Scope => {
    const scope: Scope = { path, field, readOnly, members: new Map(), children: new Map(), groups: [] };
    scopes.push(scope);
    for (const member of fields) {
      if (!scope.members.has(member.name)) scope.members.set(member.name, member);
      if (!member.fields) continue;
      const memberReadOnly = readOnly || member.readOnly === true || outputs.has(member);
      scope.children.set(member, add(pathIn(scope, member), member, member.fields, memberReadOnly));
    }
    return scope;
  };
  add('', undefined, [...(entry.fields ?? []), ...outputs], false);
  return scopes as [Scope, ...Scope[]];
}

export function pathIn({ path }: Scope, { name }: Field): string {
  return path === '' ? name : `${path}.${name}`;
}

export interface Member {
  scope: Scope;
  field: Field;
}

/** Follows a name or a dotted path down from a scope. */
export function memberAt(scope: Scope, path: string): Member | undefined {
  const field =
    scope.members.get(path) ?? (/[A-Z-]/.test(path) ? scope.members.get(snakeCase(path)) : undefined);
  if (field) return { scope, field };
  const dot = path.indexOf('.');
  const first = dot < 0 ? undefined : scope.members.get(path.slice(0, dot));
  const inner = first && scope.children.get(first);
  return inner && memberAt(inner, path.slice(dot + 1));
}

export function countHits(scope: Scope, bullets: readonly Bullet[]): number {
  let hits = 0;
  for (const { name } of bullets) if (memberAt(scope, name)) hits++;
  return hits;
}

/** Higher is better, and undefined means that most of the bullets name no field of the scope. */
export function fit(scope: Scope, { bullets }: Group): number | undefined {
  const hits = countHits(scope, bullets);
  const coversScope = hits > 1 && hits === scope.members.size;
  return hits * 2 < bullets.length && !coversScope
    ? undefined
    : hits - (bullets.length - hits) - (scope.members.size - hits) / 1000;
}

/** How many characters of the scope's path the group's label names, or 0. */
export function namedLength({ path }: Scope, { label }: Group): number {
  let longest = 0;
  for (const name of label?.names ?? []) {
    const whole = path.length === name.length || path[path.length - name.length - 1] === '.';
    if (whole && path.endsWith(name)) longest = Math.max(longest, name.length);
  }
  return longest;
}
