import { addTo } from '../../../../src/catalog/add-to.ts';
import type { Entry } from '../../../../src/catalog/model/entry.ts';
import type { Field } from '../../../../src/catalog/model/field.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import { best } from '../tally.ts';
import { BlockMatcher } from './block-matcher.ts';
import { GroupIndex, lastName } from './group-index.ts';
import { countHits, fit, type Member, memberAt, type Scope, scopesOf } from './scopes.ts';

/** A list may have a few names that the schema has since dropped. */
const SHARE_OF_NAMES = 0.75;
const NONE: readonly Bullet[] = [];

/**
 * Finds the field that each bullet describes, from the top level down. A group of bullets belongs to the object
 * whose own bullet links to it or whose name heads it. Where that leaves a choice, its bullets stay unplaced.
 */
export class Placement {
  readonly placed = new Set<Bullet>();
  /** The page's groups, and the indented lists that turned out to be fields. */
  readonly groups: Set<Group>;
  readonly homes = new Map<Group, Scope>();
  readonly scopes: readonly [Scope, ...Scope[]];
  readonly #index: GroupIndex;
  readonly #bullets = new Map<Field, Bullet[]>();
  readonly #matcher: BlockMatcher;
  readonly #indented = new Map<Bullet, Group>();

  constructor(entry: Entry, groups: readonly Group[]) {
    this.groups = new Set(groups);
    this.scopes = scopesOf(entry);
    this.#index = new GroupIndex(groups);
    this.#matcher = new BlockMatcher(this.#index, this.scopes);

    for (const group of groups) if (!group.label) this.#place(group, this.scopes[0]);
    this.#descend(this.scopes[0]);
    for (const group of groups) if (!this.homes.has(group)) this.#placeUnclaimed(group);
    for (const group of groups) if (this.homes.has(group)) this.#placeStragglers(group);
  }

  #place(group: Group, scope: Scope): void {
    scope.groups.push(group);
    this.homes.set(group, scope);
    let previous: Scope | undefined;
    for (const bullet of group.bullets) {
      const member =
        bullet.indented && previous && memberAt(previous, bullet.name)
          ? undefined
          : memberAt(scope, bullet.name);
      if (member) previous = member.scope.children.get(member.field);
      // A path may start at the top, and an object's fields may follow its bullet with no heading.
      const found =
        member ??
        (bullet.name.includes('.') ? memberAt(this.scopes[0], bullet.name) : undefined) ??
        (previous && memberAt(previous, bullet.name));
      if (found) this.#land(bullet, found);
    }
  }

  /** For a map or a string of JSON, the group that lists its keys. They are no fields, so they join its description. */
  claimKeys(field: Field): Group | undefined {
    if (this.homes.size === this.groups.size || field.fields || !/^(?:map|string)/.test(field.type ?? ''))
      return undefined;
    const groups = this.bulletsOf(field).flatMap((bullet) => {
      const linked = this.#index.linked(bullet);
      return linked.length > 0 || field.type === 'string' ? linked : this.#index.named(field.name);
    });
    const [group, ...others] = new Set(groups.filter((each) => !this.homes.has(each)));
    if (!group || others.length > 0) return undefined;
    for (const bullet of group.bullets) this.placed.add(bullet);
    return group;
  }

  /** One from the arguments, one from the attributes, or both. */
  bulletsOf(field: Field | undefined): readonly Bullet[] {
    return (field && this.#bullets.get(field)) ?? NONE;
  }

  #land(bullet: Bullet, { field }: Member): void {
    const rival = this.bulletsOf(field).find(({ part }) => part === bullet.part);
    if (!rival) addTo(this.#bullets, field, bullet);
    if (!rival || rival.text === bullet.text) this.placed.add(bullet);
  }

  #descend(scope: Scope): void {
    for (const [field, child] of scope.children) {
      for (const bullet of this.bulletsOf(field)) {
        const group = this.#indentedGroup(bullet, child) ?? this.#matcher.groupFor(bullet, child);
        if (group && !child.groups.includes(group)) this.#place(group, child);
      }
      this.#descend(child);
    }
  }

  #indentedGroup(bullet: Bullet, scope: Scope): Group | undefined {
    const { nested, line, part } = bullet;
    if (!nested) return undefined;
    const group = this.#indented.get(bullet) ?? { label: undefined, line, part, bullets: nested.bullets };
    if (fit(scope, group) === undefined) return undefined;
    this.#indented.set(bullet, group);
    this.groups.add(group);
    return group;
  }

  /** The bullet's text, less any list of fields that is indented under it. */
  textOf(bullet: Bullet): string {
    return bullet.nested && this.#indented.has(bullet) ? bullet.nested.text : bullet.text;
  }

  /** A page may go on with top-level fields after a block. That is plain only for a name that no object has too. */
  #placeStragglers({ bullets }: Group): void {
    const [top] = this.scopes;
    for (const bullet of bullets) {
      const member = this.placed.has(bullet) ? undefined : memberAt(top, bullet.name);
      if (!member || this.bulletsOf(member.field).length > 0) continue;
      if (this.scopes.some((scope) => scope !== top && scope.members.has(member.field.name))) continue;
      this.#land(bullet, member);
      if (member.field.fields) this.#descend(top);
    }
  }

  /** No bullet led to the group. It still has a place if its heading, or failing that its names, fit just one. */
  #placeUnclaimed(group: Group): void {
    const isFree = (scope: Scope): boolean =>
      group.bullets.every(({ name, part }) =>
        this.bulletsOf(memberAt(scope, name)?.field).every((other) => other.part !== part),
      );
    const named = best([...this.#matcher.namedBy(group)].filter(isFree), ({ groups }) =>
      Number(groups.length === 0),
    );
    // "The `a` and `b` blocks support" rightly has one home for each name.
    if (new Set(named.map(({ path }) => lastName(path))).size !== named.length) return;
    const holdsNames = (scope: Scope): boolean =>
      countHits(scope, group.bullets) >= group.bullets.length * SHARE_OF_NAMES && isFree(scope);
    const holder = named.length > 0 ? undefined : this.scopes.find(holdsNames);
    for (const scope of holder && holder === this.scopes.findLast(holdsNames) ? [holder] : named) {
      this.#place(group, scope);
      this.#descend(scope);
    }
  }
}
