import { withoutAosPrefix } from '../../../../src/catalog/lookup.ts';
import type { Relationship } from '../../../../src/catalog/model/entry.ts';
import { ENTRY_NAME, labelReader } from '../labels.ts';
import type { PageReading, PageSection } from '../reading.ts';

const KINDS = {
  ContainedIn: '被包含关系|Contained ?In|Inclusion',
  Contains: '包含关系|Contains',
  DependsOn: '依赖关系|Depends ?On|Dependency',
  ConnectsTo: '关联关系|Connected|Connects ?To',
};
const kindOf = labelReader(KINDS);
const NAME = new RegExp(ENTRY_NAME, 'g');
const ROW = new RegExp(
  String.raw`(?<=^|[\s|])(${Object.values(KINDS).join('|')})(?=[\s|]|$)((?:[\s|]+${ENTRY_NAME}(?![\w.]))*)`,
  'gi',
);

export function readRelationships(
  { blocks }: PageSection,
  owner: string,
  reading: PageReading,
): { relationships: Relationship[]; isWhole: boolean } {
  const relationships = new Map<string, Relationship>();
  let isWhole = true;
  for (const { text, line } of blocks) {
    for (const [, word = '', names = ''] of text.matchAll(ROW)) {
      const kind = kindOf(word) as string;
      const targets = names
        .split(/[\s|]+/)
        .filter(Boolean)
        .map(withoutAosPrefix);
      for (const target of targets) relationships.set(`${kind}:${target}`, { kind, target });
      if (targets.length > 0) continue;
      reading.skip(line, owner, `The target of a ${kind} relationship is missing from this copy.`);
      isWhole = false;
    }
  }
  const named = blocks
    .flatMap(({ type, text }) => (type === 'table' ? (text.match(NAME) ?? []) : []))
    .map(withoutAosPrefix);
  const targets = new Set([...relationships.values()].map(({ target }) => target));
  for (const name of named.filter((name) => !targets.has(name))) {
    reading.skip(blocks[0]?.line, owner, `The kind of its relationship with ${name} is not known.`);
    isWhole = false;
  }
  return { relationships: [...relationships.values()], isWhole };
}
