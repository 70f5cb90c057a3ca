import type { Code, Nodes } from 'mdast';
import type { Sample } from '../../../../src/catalog/model/sample.ts';
import { type Block, headingText, isBlock, joinBlocks } from './blocks.ts';
import type { Tidy } from './links.ts';
import type { Page, Section } from './page.ts';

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
export function readSamples(page: Page, tidy: Tidy): Sample[] {
  return [
    ...quotedSamples(page.lead, undefined),
    ...page.sections.flatMap((section) =>
      section.kind === 'examples' ? examples(section, tidy) : quotedSamples(section.blocks, section.title),
    ),
  ];
}

function sampleOf(fence: Code, title: string | undefined): Sample {
  return {
    ...(title && { title: { en: title } }),
    language: languageOf(fence),
    code: fence.value,
    imported: true,
  };
}

/** Fences inside prose that is shown elsewhere. */
function quotedSamples(blocks: readonly Block[], sectionTitle: string | undefined): Sample[] {
  let title = sectionTitle;
  return blocks.flatMap((block) => {
    if (isBlock(block, 'heading')) title = headingText(block);
    return fencesIn(block)
      .filter((fence) => fence.lang && languageOf(fence) === 'hcl')
      .map((fence) => sampleOf(fence, title));
  });
}

function examples(section: Section, tidy: Tidy): Sample[] {
  const samples: Sample[] = [];
  let title = section.title.replace(/^examples?(?: usages?)?(?:$| ?[:–—-] *| \((.*)\)$)/i, '$1');
  let prose: Block[] = [];
  const describe = (sample: Sample | undefined): void => {
    if (!sample || prose.length === 0) return;
    const text = [sample.description?.en, tidy(joinBlocks(prose))].filter(Boolean).join('\n\n');
    if (text) sample.description = { en: text };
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
