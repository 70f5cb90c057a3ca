import type { Code, Nodes } from 'mdast';
import type { Sample } from '../../../../src/catalog/model/sample.ts';
import { type Block, headingText, isBlock, joinBlocks } from './blocks.ts';
import type { Page, Section } from './page.ts';

export interface PageSample {
  sample: Sample;
  /** What the page says before and after it. */
  prose: string[];
}

const HCL_START = /^(?:resource|data|ephemeral|provider|variable) "/m;
/** A function's page may show just a call. That is no module, and would be reported as broken. */
const LONE_CALL = /^(?:#[^\n]*\n+){0,20}(?:> )?provider::/;

function languageOf({ lang, value }: Code): string {
  const language = lang?.toLowerCase() ?? (HCL_START.test(value) ? 'hcl' : 'text');
  if (!/^(?:hcl|terraform|tf)$/.test(language)) return language;
  return LONE_CALL.test(value) ? 'text' : 'hcl';
}

function fencesIn(block: Block): Code[] {
  if (isBlock(block, 'code')) return [block.node];
  if (!block.text.includes('```')) return [];
  const fences: Code[] = [];
  const open: Nodes[] = [block.node];
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.type === 'code') fences.push(node);
    else if ('children' in node) for (const child of node.children.toReversed()) open.push(child);
  }
  return fences;
}

/** Every HCL fence of the page in order, and whatever other code its examples show. */
export function readSamples(page: Page): PageSample[] {
  return [
    ...quotedSamples(page.lead, undefined),
    ...page.sections.flatMap((section) =>
      section.kind === 'examples' ? examples(section) : quotedSamples(section.blocks, section.title),
    ),
  ];
}

function sampleOf(fence: Code, title: string | undefined): PageSample {
  const sample: Sample = {
    ...(title && { title: { en: title } }),
    language: languageOf(fence),
    code: fence.value,
    imported: true,
  };
  return { sample, prose: [] };
}

/** Fences inside prose that is shown elsewhere. */
function quotedSamples(blocks: readonly Block[], sectionTitle: string | undefined): PageSample[] {
  let title = sectionTitle;
  return blocks.flatMap((block) => {
    if (isBlock(block, 'heading')) title = headingText(block);
    return fencesIn(block)
      .filter((fence) => fence.lang && languageOf(fence) === 'hcl')
      .map((fence) => sampleOf(fence, title));
  });
}

function examples(section: Section): PageSample[] {
  const samples: PageSample[] = [];
  let title = section.title.replace(/^examples?(?: usages?)?(?:$| ?[:–—-] *| \((.*)\)$)/i, '$1');
  let prose: Block[] = [];
  const describe = (sample: PageSample | undefined): void => {
    if (!sample || prose.length === 0) return;
    sample.prose.push(joinBlocks(prose));
    prose = [];
  };
  for (const block of section.blocks) {
    if (isBlock(block, 'heading')) {
      describe(samples.at(-1));
      title = headingText(block);
    } else if (isBlock(block, 'code')) {
      samples.push(sampleOf(block.node, title));
      describe(samples.at(-1));
    } else {
      prose.push(block);
      for (const sample of quotedSamples([block], title)) samples.push(sample);
    }
  }
  describe(samples.at(-1));
  return samples;
}
