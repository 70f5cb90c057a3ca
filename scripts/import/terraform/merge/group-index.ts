import { addTo } from '../../../../src/catalog/add-to.ts';
import type { Bullet } from '../page/bullet.ts';
import type { Group } from '../page/groups.ts';
import { snakeCase } from '../page/label.ts';
import { best } from '../tally.ts';

const LINK = /\[([^[\]]{1,100})\]\(#?([^\s()/]{1,500})\)/g;
const BLOCK_MENTION =
  /`(\w+)` (?:configuration )?blocks? (?:as )?(?:is |are )?(?:defined|documented|described)/g;

export const lastName = (path: string): string => path.slice(path.lastIndexOf('.') + 1);

/** The ways in which a bullet can lead to the group that lists its fields. */
export class GroupIndex {
  readonly #byAnchor = new Map<string, Group[]>();
  readonly #byName = new Map<string, Group[]>();
  readonly #bulletsByName = new Map<string, Bullet[]>();

  constructor(groups: readonly Group[]) {
    if (!groups.some(({ label }) => label)) return;
    for (const group of groups) {
      for (const anchor of new Set(group.label?.anchors)) addTo(this.#byAnchor, anchor, group);
      for (const name of new Set(group.label?.names.map(lastName))) addTo(this.#byName, name, group);
      for (const bullet of group.bullets) addTo(this.#bulletsByName, bullet.name, bullet);
    }
  }

  named(name: string): readonly Group[] {
    return this.#byName.get(name) ?? [];
  }

  /** The groups that the bullet links to, or else calls by another name than its own. */
  linked({ name, text }: Bullet): Group[] {
    const links = text.includes('](') ? [...text.matchAll(LINK)] : [];
    const groups = links.flatMap(([, , anchor = '']) => this.#byAnchor.get(anchor.toLowerCase()) ?? []);
    if (groups.length > 0) return [...new Set(groups)];
    const mentions = [...links, ...text.matchAll(BLOCK_MENTION)].map(([, label = '']) =>
      snakeCase(label.replaceAll('`', '')),
    );
    return [...new Set(mentions.flatMap((mention) => (mention === name ? [] : this.named(mention))))];
  }

  /**
   * Settles between groups that suit a bullet equally. Their order counts only where it leaves no doubt: one
   * bullet of this name, and then its group, before the next.
   */
  settle(bullet: Bullet, groups: readonly Group[]): Group | undefined {
    if (groups.length < 2) return groups[0];
    const rivals = best(groups, ({ part }) => Number(part === bullet.part)).sort((a, b) => a.line - b.line);
    if (new Set(rivals.map(wording)).size === 1) return rivals[0];
    const index = rivals.findIndex(({ line }) => line > bullet.line);
    const from = rivals[index - 1]?.line ?? 0;
    const next = rivals[index];
    if (!next) return undefined;
    const namesakes = (this.#bulletsByName.get(bullet.name) ?? []).filter(
      (other) =>
        other.part === bullet.part &&
        other.line > from &&
        other.line < next.line &&
        this.#mayLeadTo(other, next),
    );
    return namesakes.length === 1 ? next : undefined;
  }

  #mayLeadTo(bullet: Bullet, group: Group): boolean {
    const linked = this.linked(bullet);
    return linked.length === 0 || linked.includes(group);
  }
}

function wording({ bullets }: Group): string {
  return bullets.map(({ name, text }) => `${name} ${text}`).join('\n');
}
