// Completion happens in the middle of a syntax error, where the parser's tree says little. Brackets still do.

/** The whole file, or what a pair of brackets holds. */
export interface Frame {
  /** Empty for the file. */
  bracket: string;
  /** The words of its statement before the bracket, without quotes: `resource`, a type and a name, say. */
  header: string[];
  /** The first word of each statement in it, but for the one at the cursor. */
  keys: string[];
  children: Frame[];
}

export interface Surroundings {
  file: Frame;
  /** Those around the cursor, outermost first, without the file. */
  frames: Frame[];
  /** The statement up to the cursor's word: its words and signs. */
  statement: string[];
  inside: 'code' | 'string' | 'prose';
}

const TOKEN = new RegExp(
  [
    /(?<comment>(?:#|\/\/).*|\/\*[\s\S]*?(?:\*\/|$))/,
    /(?<heredoc><<-?(?<end>\w+)\n[\s\S]*?(?:\n[ \t]*\k<end>(?=\n|$)|$))/,
    /(?<string>"(?:[^"\\\n$]|\\.|\$\{[^}\n$]*\}|\$)*(?<closed>")?)/,
    /[\w.-]+|[^ \t]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

function kindAround(match: RegExpExecArray, offset: number): Surroundings['inside'] {
  const { comment, heredoc, string, closed } = match.groups ?? {};
  if (offset <= match.index || offset > match.index + match[0].length - (closed ? 1 : 0)) return 'code';
  if (comment) return 'prose';
  if (/\$\{[^}]*$/.test(match[0].slice(0, offset - match.index))) return 'code';
  return heredoc ? 'prose' : string ? 'string' : 'code';
}

/** `offset` is where the cursor's word starts. */
export function surroundings(text: string, offset: number): Surroundings {
  const file: Frame = { bracket: '', header: [], keys: [], children: [] };
  const open: Frame[] = [];
  let statement: string[] = [];
  let found: Omit<Surroundings, 'file'> | undefined;
  const here = (inside: Surroundings['inside']): typeof found => ({
    frames: [...open],
    statement: [...statement],
    inside,
  });

  for (const match of text.matchAll(TOKEN)) {
    const [token] = match;
    const frame = open.at(-1) ?? file;
    const inside = kindAround(match, offset);
    if (match.index >= offset || inside !== 'code' || match.index + token.length > offset)
      found ??= here(inside);
    if (match.groups?.comment) continue;
    if (/^[{[(]$/.test(token)) {
      const child = { bracket: token, header: statement, keys: [], children: [] };
      frame.children.push(child);
      open.push(child);
      statement = [];
    } else if (/^[}\])]$/.test(token)) statement = [...(open.pop()?.header.slice(0, 3) ?? []), token];
    else if (token === '\n' || token === ',') statement = [];
    else if (statement.push(token.replace(/^"|"$/g, '')) === 1 && match.index !== offset)
      frame.keys.push(token);
  }
  return { file, ...((found ?? here('code')) as Omit<Surroundings, 'file'>) };
}
