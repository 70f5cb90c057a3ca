const SUBJECT = String.raw`(?:\[[^[\]]{1,100}\]\([^()]{0,200}\)|\x60?\w{1,100}\x60?)`;
const WHERE = String.raw`(?:(?:documented|described)\s+(?:below|above)|\[documented below\]\([^()]{0,200}\))`;
const SENTENCE = String.raw`(?:The\s+${SUBJECT}(?:\s+(?:object|block))?(?:\s+structure)?|Structure)\s+is\s+${WHERE}(?:\.(?: \.)?)?(?=\s*$|\s+[A-Z]|\s*\n)|(?:Detailed|Documented|Defined|See) below(?: for (?:more )?details)?\.`;
const ASIDE = String.raw`\((?:see \[below for nested schema\]\([^()]{0,500}\)|documented below)\)`;
const POINTER = new RegExp(String.raw`(?:^|(?<=[.\n]))[ \n]{0,8}(?:${SENTENCE})| ?${ASIDE}`, 'g');

/** Drops sentences that only point further down the page. The field tree shows the structure in place. */
export function withoutPointers(text: string): string {
  return text.includes('below') || text.includes('above') ? text.replace(POINTER, '').trim() : text;
}
