import type { Field } from '../../../src/catalog/model/field.ts';
import { type Text, webAddressSchema } from '../../../src/catalog/model/text.ts';
import type { Language } from '../../../src/catalog/vocabulary.ts';
import type { ImportReport } from '../importer.ts';
import { toMarkdown } from '../prose/to-markdown.ts';
import type { Block, Page, Row } from './blocks/block.ts';
import { type Section, sectionOf } from './labels.ts';
import { withMarks } from './marks.ts';

export interface PageSection {
  section?: Section;
  heading: string;
  blocks: Block[];
  /** Something follows it, so its end was seen. */
  isWhole: boolean;
}

/** The first holds what precedes every heading. A heading that is no known label starts no section. */
export function sectionsOf(blocks: readonly Block[]): PageSection[] {
  let current: PageSection = { heading: '', blocks: [], isWhole: false };
  const sections = [current];
  for (const block of blocks) {
    const section = block.type === 'heading' ? sectionOf(block.text) : undefined;
    if (section || block.type === 'footer' || block.type === 'title') {
      current.isWhole = true;
      current = {
        section,
        heading: block.text.trim(),
        blocks: block.type === 'title' ? [block] : [],
        isWhole: false,
      };
      sections.push(current);
    } else current.blocks.push(block);
  }
  return sections;
}

export function proseOf(blocks: readonly Block[]): string {
  return blocks.flatMap(({ type, text }) => (type === 'table' ? [] : text.trim())).join('\n');
}

/** One page being read: its language, and where its problems go. */
export class PageReading {
  readonly page: Page;
  readonly language: Language;
  private readonly report: ImportReport;

  constructor(page: Page, report: ImportReport, blocks: readonly Block[] = page.blocks) {
    this.page = page;
    this.report = report;
    // Headings decide, because an address or the navigation may be in the other language.
    const headings = blocks.filter(({ type, text }) => type === 'heading' && sectionOf(text));
    const sample = (headings.length > 0 ? headings : blocks).map(({ text }) => text).join('');
    this.language = /\p{Script=Han}/u.test(sample) ? 'zh' : 'en';
  }

  get sources(): string[] | undefined {
    const { address } = this.page;
    return address && webAddressSchema.safeParse(address).success ? [address] : undefined;
  }

  /** With the row that the text is from, it keeps its links and bold words. */
  text(plain: string | undefined, row?: Row): Text | undefined {
    const markdown = toMarkdown(plain ?? '');
    if (!markdown) return undefined;
    return { [this.language]: row ? withMarks(markdown, row, this.sources?.[0]) : markdown };
  }

  /** The first sentence, and what follows it. */
  introduction(plain: string): { summary?: Text; description?: Text } {
    const text = plain.trim();
    const summary = /^.*?(?:。|\.(?= )|$)/m.exec(text)?.[0] ?? '';
    return {
      summary: this.text(summary.replace(/^- /, '')),
      description: this.text(text.slice(summary.length)),
    };
  }

  skip(line: number | undefined, path: string | undefined, message: string): void {
    this.report.skipped.push({ file: this.page.file, line, path, message });
  }

  disagree(line: number | undefined, path: string, message: string): void {
    this.report.disagreements.push({ file: this.page.file, line, path, message });
  }

  /** The fields of a table's rows. A row with no usable name, or a repeated one, is reported. */
  fields(rows: readonly Row[], owner: string, read: (name: string, row: Row) => Field | undefined): Field[] {
    const fields = new Map<string, Field>();
    for (const row of rows) {
      const name = row.cells.name?.normalize('NFKC').replaceAll('\n', '').trim() ?? '';
      if (!/^[\w$@][\w.:@$/{}[\]-]*$/.test(name))
        this.skip(row.line, owner, `"${name.slice(0, 40)}" is not a field's name.`);
      else if (fields.has(name)) this.skip(row.line, `${owner}.${name}`, 'The row repeats an earlier one.');
      else {
        const field = read(name, row);
        if (field) fields.set(name, field);
      }
    }
    return [...fields.values()];
  }
}
