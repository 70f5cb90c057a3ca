import type { Bracket } from './describe-failure.ts';
import type { Token } from './grammar-nodes.ts';
import type { SyntaxProblem } from './tree.ts';

const LINE_BREAK = 'The line before this ends too early. To split an expression, put it in parentheses.';
const ONE_LINE = 'A block on one line holds one argument at most, and closes on that line.';

/** What HCL refuses of a token that the grammar accepts. */
export function problemAt(
  text: string,
  token: Token,
  previous: Token | undefined,
  inside: Bracket | undefined,
  onNewLine: boolean,
): SyntaxProblem | undefined {
  const { from, to, type } = token;
  const layout = token.loose ? undefined : layoutFault(token, previous, inside, onNewLine);
  if (layout === LINE_BREAK && previous && (previous.type === 'string_lit' || previous.begins === 'block')) {
    return {
      from: previous.from,
      to: previous.to,
      message: 'A block needs { and } after this, as an argument needs = and a value.',
    };
  }
  const message = layout ?? tokenFault(text, token, previous);
  if (message === undefined) return undefined;
  const mayBeKey =
    layout === LINE_BREAK &&
    inside?.kind === 'object' &&
    (type === '(' || type === '-') &&
    endsValue(previous);
  return mayBeKey
    ? { from, to, message, commaAt: text[from - 1] === '\n' ? previous?.to : from - 1 }
    : { from, to, message };
}

const endsValue = (token: Token | undefined): boolean => /^[\w)\]]/.test(token?.type ?? '');

function layoutFault(
  token: Token,
  previous: Token | undefined,
  inside: Bracket | undefined,
  onNewLine: boolean,
): string | undefined {
  const kind = inside?.kind ?? 'block';
  if (!previous || previous.type === 'block_start')
    return token.begins === 'block' && !onNewLine ? ONE_LINE : undefined;
  if (kind === 'one-line block') return onNewLine || token.begins ? ONE_LINE : undefined;
  if (kind === 'object') return objectFault(token, previous, onNewLine);
  if (kind !== 'block' || onNewLine === (token.begins !== undefined || token.type === 'block_end'))
    return undefined;

  if (!onNewLine) return 'An argument or a block must end its line. Move this to a line of its own.';
  return token.type === 'block_start' ? 'The { of a block must be on the line of its header.' : LINE_BREAK;
}

function objectFault(token: Token, previous: Token, onNewLine: boolean): string | undefined {
  if (previous.type === 'object_start' || previous.type === ',' || token.type === 'object_end')
    return undefined;
  if (onNewLine === (token.begins !== undefined)) return undefined;
  return onNewLine ? LINE_BREAK : 'The items of an object need a comma or a line end between them.';
}

function tokenFault(text: string, token: Token, previous: Token | undefined): string | undefined {
  if (token.type === 'literal_value' && text.startsWith('0x', token.from))
    return 'HCL has no hexadecimal numbers.';
  if (token.type === 'object_start' && !previous)
    return 'This looks like JSON, which belongs in a .tf.json file.';
  if (token.type === 'template_interpolation_end' && previous?.type === 'template_interpolation_start') {
    return 'This ${…} is empty. To write the characters themselves, use $${.';
  }
  if (
    token.type === 'heredoc_start' &&
    !/^<<-?[\p{ID_Start}_][\p{ID_Continue}-]*\r?\n/u.test(text.slice(token.from))
  ) {
    return 'A heredoc starts with << and a name, and nothing else may follow on that line.';
  }
  return undefined;
}
