import type { FieldTree } from '../catalog/field-tree.ts';
import { isComplete } from '../catalog/lookup.ts';
import type { Entry } from '../catalog/model/entry.ts';
import { sectionAnchor } from '../catalog/urls.ts';
import type { Section } from './markdown/guide.ts';
import type { EntryName, IncomingRelationship } from './outline.ts';
import type { Page } from './page.ts';
import type { SiteCatalog } from './site.ts';
import { skeletonHtml, skeletonLines } from './skeleton/skeleton.ts';

type SectionName = 'fields' | 'outputs' | 'responses' | 'samples' | 'skeleton' | 'relationships' | 'usedBy';

export interface EntryContents {
  /** Only the sections that have something to show, in the order of the page. */
  sections: Partial<Record<SectionName, Section>>;
  notes: Section[];
  sources: Section | undefined;
  skeletons: { minimal: string; full: string };
  incoming: readonly IncomingRelationship[];
  usedBy: readonly EntryName[];
}

export function entryContents(
  page: Page,
  catalog: SiteCatalog,
  entry: Entry,
  tree: FieldTree,
): EntryContents {
  const titles = page.say.sections;
  const isFunction = entry.kind === 'function';
  const incoming = entry.kind === 'element' ? catalog.incoming(entry.name) : [];
  const usedBy = entry.kind === 'structure' ? catalog.usedBy(entry.name) : [];
  const [minimal = '', full = ''] = (['minimal', 'full'] as const).map((extent) =>
    skeletonHtml(skeletonLines(catalog.info.dialect, entry, tree.fields, extent)),
  );
  const fieldsTitle = entry.http ? titles.request : isFunction ? titles.arguments : titles.fields;
  const candidates: [SectionName, string, unknown][] = [
    ['fields', fieldsTitle, tree.fields.length || (entry.fields && isComplete(entry, 'fields'))],
    ['outputs', isFunction ? titles.result : titles.outputs, tree.outputs.length],
    ['responses', titles.responses, tree.responses.length],
    ['samples', titles.samples, entry.samples?.length],
    ['skeleton', titles.skeleton, minimal && (tree.fields.length || !entry.deprecated)],
    [
      'relationships',
      titles.relationships,
      entry.relationships?.length || incoming.length || entry.requirementNames?.length,
    ],
    ['usedBy', titles.usedBy, usedBy.length],
  ];
  const present = candidates.filter(([, , hasContent]) => hasContent);
  return {
    sections: Object.fromEntries(
      present.map(([name, title]) => [name, { anchor: sectionAnchor(name), title }]),
    ),
    notes: (entry.notes ?? []).map(({ title }, index) => ({
      anchor: sectionAnchor(`note-${index + 1}`),
      title: page.text(title),
    })),
    sources: entry.sources?.length ? { anchor: sectionAnchor('sources'), title: titles.sources } : undefined,
    skeletons: { minimal, full },
    incoming,
    usedBy,
  };
}
