import { type Block, headingText, isBlock, parseBlocks } from './blocks.ts';

export type SectionKind = 'examples' | 'arguments' | 'attributes' | 'timeouts' | 'other';

export interface Section {
  kind: SectionKind;
  heading: Block;
  title: string;
  blocks: Block[];
}

/** A page of a provider's documentation, cut at its main headings. */
export interface Page {
  title: string | undefined;
  frontMatter: string;
  /** What comes before the first section. */
  lead: Block[];
  sections: Section[];
  /** Everything after the title. */
  body: Block[];
  /** The addresses of links written as `[text][label]`, by label in lower case. */
  definitions: ReadonlyMap<string, string>;
}

const SECTION_TITLES: readonly [SectionKind, RegExp][] = [
  ['examples', /^(?:examples?\b|(?:basic |sample )?usage\b)/i],
  [
    'arguments',
    /^(?:(?:provider |required |optional )?(?:arguments?|parameters?)|(?:provider )?configuration reference|schema|nested blocks)(?: references?)?:?$/i,
  ],
  ['attributes', /^(?:exported )?attributes?(?: references?| exported)?:?$/i],
  ['timeouts', /^timeouts?(?: reference)?:?$/i],
];

/** These open a section at any heading level, since many pages get the level wrong. */
const UNMISTAKABLE_TITLE = /^(?:(?:argument|attribute)s? reference|import|timeouts)$/i;

const FRONT_MATTER_LINES = { subcategory: /^subcategory ?:(.*)$/m, page_title: /^page_title ?:(.*)$/m };

export function parsePage(text: string): Page {
  const definitions = new Map<string, string>();
  const page: Page = {
    title: undefined,
    frontMatter: '',
    lead: [],
    sections: [],
    body: [],
    definitions,
  };
  for (const block of parseBlocks(text)) {
    if (isBlock(block, 'yaml')) page.frontMatter = block.node.value;
    else if (isBlock(block, 'definition')) definitions.set(block.node.identifier, block.node.url);
    else if (isTitle(block, page)) page.title = headingText(block);
    else {
      page.body.push(block);
      const section = sectionOpenedBy(block, page.sections.at(-1));
      if (section) page.sections.push(section);
      else (page.sections.at(-1)?.blocks ?? page.lead).push(block);
    }
  }
  markFurtherExamples(page.sections);
  return page;
}

/** Pages often go on with more examples under main headings of their own. */
function markFurtherExamples(sections: readonly Section[]): void {
  let amongExamples = true;
  for (const section of sections) {
    const startsWithCode =
      isBlock(section.blocks[0], 'code') && !/^(?:import|signature)/i.test(section.title);
    if (amongExamples && section.kind === 'other' && startsWithCode) section.kind = 'examples';
    amongExamples = section.kind === 'examples';
  }
}

function isTitle(block: Block, { title, sections }: Page): boolean {
  if (!isBlock(block, 'heading') || title !== undefined || sections.length > 0) return false;
  return block.node.depth === 1 || /^(?:[\w ]+: )?[a-z\d]+_\w+$/.test(headingText(block));
}

function sectionOpenedBy(block: Block, current: Section | undefined): Section | undefined {
  // A rule straight under a paragraph makes it a heading by accident.
  if (!isBlock(block, 'heading') || !block.text.startsWith('#')) return undefined;
  const title = headingText(block);
  const kind = SECTION_TITLES.find(([, pattern]) => pattern.test(title))?.[0] ?? 'other';
  const opens =
    block.node.depth <= 2 ||
    (current ? block.node.depth === 3 && UNMISTAKABLE_TITLE.test(title) : kind !== 'other');
  return opens ? { kind, heading: block, title, blocks: [] } : undefined;
}

/** One-line values only. Real front matter often has stray quotes that a YAML parser would refuse. */
export function frontMatterValue(
  { frontMatter }: Page,
  key: keyof typeof FRONT_MATTER_LINES,
): string | undefined {
  return (
    FRONT_MATTER_LINES[key]
      .exec(frontMatter)?.[1]
      ?.trim()
      .replace(/^["']{1,2}|["']{1,2}$/g, '')
      .trim() || undefined
  );
}
