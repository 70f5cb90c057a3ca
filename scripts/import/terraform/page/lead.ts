import { type Block, isBlock, isCallout, joinBlocks } from './blocks.ts';

const DEPRECATION =
  /(?:\b(?:it|this (?:resource|data[ -]?source|function))|\bthe `[a-z\d]+_\w+` (?:resource|data source)) (?:is|has been) (?:now )?deprecated|^[-~!]> ?\**deprecat\w+:?\**:? (?!the `)/i;

/** What a page says before its first section. */
export interface Lead {
  deprecation: string | undefined;
  /** The first paragraph. */
  opening: string | undefined;
  rest: string;
}

export function readLead(blocks: readonly Block[]): Lead {
  const notice = blocks.find(
    ({ text }) => /eprecat/i.test(text) && DEPRECATION.test(text.replace(/\s+/g, ' ')),
  );
  const opening = blocks.find((block) => isBlock(block, 'paragraph') && !isCallout(block.text));
  return {
    deprecation: notice?.text,
    opening: opening?.text,
    rest: joinBlocks(blocks.filter((block) => block !== notice && block !== opening)),
  };
}
