import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { jsonBody } from './json-blocks.ts';
import { readEmbedded } from './read-embedded.ts';
import type { Expression, Span, SyntaxProblem, SyntaxTree } from './tree.ts';

/** In these places a string holds an expression, or plain text, and not a template. Paths skip list indexes. */
const EXPRESSION_PATH =
  /^(?:variable\/[^/]+\/type|(?:moved|removed)\/(?:from|to)|import\/(?:to|provider)|(?:module|output)\/[^/]+\/(?:depends_on|providers\/[^/]+)|terraform\/required_providers\/[^/]+\/configuration_aliases|(?:check\/[^/]+\/)?(?:resource|data|ephemeral)\/[^/]+\/[^/]+\/(?:depends_on|provider|lifecycle\/(?:ignore_changes|replace_triggered_by)))$/;
const TEXT_PATH =
  /^(?:variable\/[^/]+\/(?:default|description)|output\/[^/]+\/description)(?:\/|$)|\/\/\/|^\/\//;

const spanOf = ({ offset, length }: Node): Span => ({ from: offset, to: offset + length });

function causeOf(text: string, error: ParseError['error'], offset: number): string {
  if (/^(?:\/[/*]|#)/.test(text.slice(offset))) return 'it cannot hold comments';
  if (/[}\]]/.test(text[offset] ?? '') && text.slice(0, offset).trimEnd().endsWith(','))
    return 'a comma cannot come before a closing bracket';
  return printParseErrorCode(error)
    .replace(/\B(?=[A-Z])/g, ' ')
    .toLowerCase();
}

/** `plain` is for a file of values, whose strings are all text and whose properties are all arguments. */
export function readJson(text: string, plain: boolean): SyntaxTree {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  const problems: SyntaxProblem[] = errors.slice(0, 1).map(({ error, offset, length }) => {
    const cause = causeOf(text, error, offset);
    return { from: offset, to: offset + length, message: `This is not valid JSON: ${cause}.` };
  });

  const read = (node: Node, path: string): Expression => {
    const span = spanOf(node);
    const children = node.children ?? [];
    if (node.type === 'array')
      return { kind: 'tuple', ...span, items: children.map((item) => read(item, path)) };
    if (node.type === 'object') {
      const items = children.flatMap(({ children: [key, value] = [] }) =>
        key && value
          ? { key: read(key, `${path}/`), value: read(value, path ? `${path}/${key.value}` : key.value) }
          : [],
      );
      return { kind: 'object', ...span, items };
    }
    const as = EXPRESSION_PATH.test(path) ? 'expression' : 'template';
    const isText = as === 'template' && (TEXT_PATH.test(path) || !/[$%]\{/.test(node.value));
    if (node.type !== 'string' || plain || isText) return { kind: 'literal', ...span, value: node.value };
    const string = readEmbedded(node.value, as, span);
    problems.push(...string.problems);
    return string.value;
  };

  const value: Expression = root ? read(root, '') : { kind: 'invalid', from: 0, to: 0 };
  const objects = value.kind === 'tuple' ? value.items : [value];
  if (errors.length === 0 && objects.some(({ kind }) => kind !== 'object')) {
    problems.push({ from: value.from, to: value.from + 1, message: 'The file must hold a JSON object.' });
  }
  return { body: jsonBody(value), problems };
}
