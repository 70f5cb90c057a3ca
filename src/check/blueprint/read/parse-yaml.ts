import { Composer, type CST, isScalar, Lexer, type ParsedNode, Parser } from 'yaml';
import type { Reporter } from '../../reporter.ts';
import { MAX_DEPTH, TOO_DEEP } from '../budget.ts';
import { reportYamlErrors } from './syntax.ts';

const MAX_LENGTH = 4 * 2 ** 20;
/** A token takes far more memory than its text. A usual blueprint reaches the size limit at about the same time. */
const MAX_TOKENS = 1_500_000;
/** The parser's stack also holds the document and a scalar. */
const MAX_STACK = MAX_DEPTH + 2;

// The library's own search for duplicate keys is quadratic.
const OPTIONS = { schema: 'core', uniqueKeys: false, resolveKnownTags: false };

/** Feeds the parser a token at a time, so that a file past a limit is refused before it fills the memory. */
function syntaxTrees(reporter: Reporter): CST.Token[] | undefined {
  const { text } = reporter.file;
  const parser = new Parser();
  const refuse = (message: string): undefined => {
    reporter.error('limit', { from: parser.offset, to: parser.offset }, message);
  };
  if (text.length > MAX_LENGTH)
    return refuse(`The file is larger than the limit of ${MAX_LENGTH / 2 ** 20} MB.`);
  const trees: CST.Token[] = [];
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    for (const tree of parser.next(token)) trees.push(tree);
    if (parser.stack.length > MAX_STACK) return refuse(TOO_DEEP);
    if (++tokens > MAX_TOKENS) return refuse('The file is past the limit of 1.5 million YAML tokens.');
    if (trees.at(-1)?.type === 'error') break;
  }
  return [...trees, ...parser.end()];
}

/** The first document. Undefined after a syntax error, and null when the file is empty. */
export function parseYaml(reporter: Reporter): ParsedNode | null | undefined {
  const trees = syntaxTrees(reporter);
  if (!trees) return undefined;
  const documents = [...new Composer(OPTIONS).compose(trees, true, reporter.file.text.length)];
  const errors = documents.flatMap((document) => document.errors);
  reportYamlErrors(reporter, errors);
  if (errors.length > 0) return undefined;
  const [first = null, second] = documents
    .map(({ contents }) => contents)
    .filter((contents) => contents && !(isScalar(contents) && contents.value === null));
  if (second) {
    const span = { from: second.range[0], to: second.range[0] + 1 };
    reporter.warning(
      'undocumented-form',
      span,
      'A blueprint is one YAML document. This second one is not checked.',
    );
  }
  return first;
}
