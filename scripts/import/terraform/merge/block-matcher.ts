import { addTo } from '../../../../src/catalog/add-to.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import { best } from '../tally.ts';
import { type GroupIndex, lastName } from './group-index.ts';
import { countHits, fit, namedLength, type Scope } from './scopes.ts';

/** Weighs a page's links and headings against the schema, to tell which group of bullets is about which object. */
export class BlockMatcher {
  readonly #index: GroupIndex;
  readonly #scopesByName = new Map<string, Scope[]>();
  readonly #namesakes = new Map<Group, Set<Scope>>();

  constructor(index: GroupIndex, scopes: readonly Scope[]) {
    this.#index = index;
    for (const scope of scopes) addTo(this.#scopesByName, lastName(scope.path), scope);
  }

  /** The group that lists the fields of the object that a bullet describes. */
  groupFor(bullet: Bullet, scope: Scope): Group | undefined {
    const linked = this.#index.linked(bullet);
    const certain = linked.filter(
      (group) => namedLength(scope, group) > 0 && countHits(scope, group.bullets) > 0,
    );
    if (certain.length > 0) {
      return this.#index.settle(
        bullet,
        best(certain, (group) => fit(scope, group) ?? Number.MIN_SAFE_INTEGER),
      );
    }
    // Links are often copied with the wrong target, so a heading that names the block and fits it better wins.
    const named = this.#index.named(lastName(scope.path)).filter((group) => this.namedBy(group).has(scope));
    const fitting = best([...new Set([...linked, ...named])], (group) => fit(scope, group));
    return this.#index.settle(
      bullet,
      best(fitting, (group) =>
        linked.includes(group) ? Number.MAX_SAFE_INTEGER : namedLength(scope, group),
      ),
    );
  }

  /** Of the objects that a group's label names, those that it fits best: among the settable, and among the rest. */
  namedBy(group: Group): ReadonlySet<Scope> {
    let scopes = this.#namesakes.get(group);
    if (!scopes) {
      scopes = new Set(
        (group.label?.names ?? []).flatMap((name) => {
          const named = (this.#scopesByName.get(lastName(name)) ?? []).filter((scope) =>
            namedLength(scope, group),
          );
          return [true, false].flatMap((readOnly) =>
            best(named, (scope) => (scope.readOnly === readOnly ? fit(scope, group) : undefined)),
          );
        }),
      );
      this.#namesakes.set(group, scopes);
    }
    return scopes;
  }
}
