// Decides which entry each run of sections belongs to. Where the copy does not say, nothing is guessed.
import { withoutAosPrefix } from '../../../../src/catalog/lookup.ts';
import type { ImportReport } from '../../importer.ts';
import type { Page } from '../blocks/block.ts';
import type { Edition } from '../editions.ts';
import { ENTRY_NAME, isAosSection, TYPE_LABEL } from '../labels.ts';
import { PageReading, type PageSection, proseOf, sectionsOf } from '../reading.ts';
import { aosEntry, retiredEntry } from './entry.ts';

/** The update date and a few buttons may stand between a title and its first section. */
const MAX_LINES_AFTER_TITLE = 12;
const TITLE_LINE = new RegExp(`^(?:.*[>/] *)?(${ENTRY_NAME})(?: +(?:更新时间|Updated on).*)?$`);
const TITLE_AT_END = new RegExp(`(?:^|[>/] )(${ENTRY_NAME})(?: +(?:更新时间|Updated on).{0,60})?$`);
const SELF_NAMING = new RegExp(`^(?:The )?(${ENTRY_NAME}) ?(?:用于|元素|资源|策略|element\\b|is used)`);
const RETIREMENT = new RegExp(`(?:^|\\s)((?:The )?(${ENTRY_NAME}) ?(?:元素|element\\b).*)`, 's');
const LOOKS_LIKE_ROW = new RegExp(`${TYPE_LABEL}|取值(?:说明|约束)[:：]|\\w (?:是|否) `);

/** A page's own list of contents names its sections, one straight after another. */
function withoutContents(sections: PageSection[]): PageSection[] {
  const isBare = (index: number): boolean =>
    isAosSection(sections[index]?.section) && sections[index]?.blocks.length === 0;
  const start = sections.findIndex(
    ({ section }, index) => section === 'description' && isBare(index) && isBare(index + 1),
  );
  if (start < 0) return sections;
  let end = start + 1;
  while (isBare(end) && sections[end + 1]?.section !== 'description') end++;
  const [before, last] = [sections[start - 1], sections[end]];
  before?.blocks.push(...(last?.blocks ?? []));
  return sections.toSpliced(start, end - start + 1);
}

/** Takes the title off the end of what precedes a page, which may be the page before it. */
function takeTitle(
  before: PageSection | undefined,
  first: PageSection,
  isFragment: boolean,
): string | undefined {
  const blocks = before?.blocks ?? [];
  const title = blocks.find(({ type }) => type === 'title')?.text.normalize('NFKC');
  const named = title && TITLE_LINE.exec(title)?.[1];
  if (named) return named;
  // A name before any later section is a cell of the table above it.
  if (isAosSection(before?.section) && first.section !== 'description' && first.section !== 'structure')
    return undefined;
  if (isFragment) {
    const opens = first.section === 'description' || first.section === 'structure';
    return opens ? TITLE_AT_END.exec(proseOf(blocks))?.[1] : undefined;
  }
  const lines = blocks
    .map(({ text }) => text)
    .join('\n')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const line = lines.slice(-MAX_LINES_AFTER_TITLE).findLast((text) => TITLE_LINE.test(text));
  const last = blocks.at(-1);
  if (line && last?.text.includes(line) && isAosSection(before?.section))
    last.text = last.text.slice(0, last.text.lastIndexOf(line));
  return line && TITLE_LINE.exec(line)?.[1];
}

interface Run {
  name?: string;
  sections: PageSection[];
}

function runsOf(sections: PageSection[], isFragment: boolean): Run[] {
  const runs: Run[] = [];
  for (const [index, current] of sections.entries()) {
    const before = sections[index - 1];
    if (!isAosSection(current.section)) continue;
    const isRepeatedTitle = before?.section === current.section && before?.blocks.length === 0;
    const opens =
      current.section === 'description' ||
      (current.section === 'structure' && before?.section !== 'properties');
    if (isAosSection(before?.section) && (!opens || isRepeatedTitle)) runs.at(-1)?.sections.push(current);
    else runs.push({ name: takeTitle(before, current, isFragment), sections: [current] });
  }
  return runs;
}

/** `services` guards against a fragment that starts in the middle of a name. */
export function readAosPage(page: Page, services: ReadonlySet<string>, report: ImportReport): Edition[] {
  const sections = withoutContents(sectionsOf(page.blocks));
  const runs = runsOf(sections, page.isFragment ?? false);
  const reading = new PageReading(page, report);
  const trusted = (name: string | undefined): string | undefined => {
    const bare = name && withoutAosPrefix(name);
    return bare && (!page.isFragment || services.has(bare.split('.')[0] ?? '')) ? bare : undefined;
  };
  const reportUnowned = (line: number | undefined): [] => {
    reading.skip(line, undefined, 'It does not say which element or structure it belongs to.');
    return [];
  };

  if (runs.length === 0) {
    const text = proseOf(page.blocks.filter(({ type }) => type === 'text'));
    const [, notice = '', subject] = RETIREMENT.exec(text) ?? [];
    const name = trusted(subject);
    const entry = name && retiredEntry(name, notice, reading);
    if (entry) return [{ entry, reading }];
    return LOOKS_LIKE_ROW.test(text) || page.blocks.some(({ type }) => type === 'table')
      ? reportUnowned(page.blocks[0]?.line)
      : [];
  }
  return runs.flatMap(({ name: title, sections: own }) => {
    const [first] = own;
    const selfNamed =
      first?.section === 'description' ? SELF_NAMING.exec(proseOf(first.blocks))?.[1] : undefined;
    const name = trusted(title) ?? trusted(selfNamed);
    if (!name) return reportUnowned(first?.blocks[0]?.line ?? page.blocks[0]?.line);
    const headings = own.map(({ heading }) => ({ type: 'heading' as const, text: heading }));
    const ownReading = new PageReading(page, report, headings);
    return { entry: aosEntry(name, own, ownReading), reading: ownReading };
  });
}
