/** A line with a stand-in for each name. Lines of one shape get the same colours. */
export interface LineShape {
  shape: string;
  /** Puts the names back into the shape, or into its HTML. */
  restore(text: string): string;
}

/** Any word but those that HCL's grammar looks for, some of them also at the start or end of a longer one. */
const NAME =
  /\b(?!true|false|null|(?:in|else|any|string|number|bool|list|set|map|tuple|object)\b)[a-zA-Z]\w*\b(?<!for|if)/g;
/** A letter that no keyword has, and none of the HTML around the tokens. */
const STAND_IN = 'z';
/** The letters matter in an escape and in a heredoc's name, which stands alone on its last line. */
const EXACT_LINE = /\\|<<|^[^="{]*$/;

export function hclLineShape(line: string): LineShape | undefined {
  if (EXACT_LINE.test(line)) return undefined;
  const names = line.match(NAME) ?? [];
  const shape = line.replace(NAME, STAND_IN);
  if (shape === line || shape.split(STAND_IN).length - 1 !== names.length) return undefined;
  return {
    shape,
    restore(text) {
      let place = 0;
      return text.replaceAll(STAND_IN, () => names[place++] as string);
    },
  };
}
