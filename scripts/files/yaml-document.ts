// Parses YAML within limits that hold while it is parsed, before a file can fill the memory.
import { getHeapStatistics } from 'node:v8';
import {
  type Alias,
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isPair,
  isScalar,
  Lexer,
  type LineCounter,
  Parser,
  type Scalar,
  type YAMLMap,
  YAMLParseError,
  type YAMLSeq,
} from 'yaml';
import { MAX_NESTING, tooDeep } from './data-limits.ts';
import { InputError } from './problem.ts';

/** A little less than a token and its node were measured to take, so a file that fits is not refused. */
const BYTES_A_TOKEN = 200;
const MAX_TOKENS = getHeapStatistics().heap_size_limit / BYTES_A_TOKEN;
/** The parser's stack also holds the document and a scalar. */
const MAX_STACK = MAX_NESTING + 2;
const MAX_ALIAS_EXPANSION = 1_000_000;
const CHARACTERS_A_VALUE = 100;

function* syntaxTrees(text: string, file: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  let tokens = 0;
  for (const token of new Lexer().lex(text)) {
    yield* parser.next(token);
    if (parser.stack.length > MAX_STACK) throw tooDeep(file);
    if (++tokens > MAX_TOKENS) {
      const hint = 'Convert it to JSON, which takes far less, or raise --max-old-space-size in NODE_OPTIONS.';
      throw new InputError({ file, message: "It has more YAML tokens than fit in Node's memory.", hint });
    }
  }
  yield* parser.end();
}

type Target = Scalar | YAMLMap | YAMLSeq;

/** Left to itself, the library searches the whole document for each alias. */
function link(alias: Alias, target: Target): void {
  const search = alias.resolve.bind(alias);
  alias.resolve = (document, context) =>
    context ? search(document, { ...context, aliasResolveCache: [target] }) : target;
}

/** Links each alias to its anchor, and counts the values that it adds. */
function boundAliases(document: Document, file: string): void {
  const anchors = new Map<string, { node: Target; size?: number }>();
  let added = 0;

  const aliasSize = (alias: Alias): number => {
    const anchor = anchors.get(alias.source);
    if (!anchor) return 0;
    // An anchor that has no size yet holds this alias.
    if (anchor.size === undefined) throw tooDeep(file);
    link(alias, anchor.node);
    added += anchor.size;
    if (added <= MAX_ALIAS_EXPANSION) return anchor.size;
    const limit = MAX_ALIAS_EXPANSION.toLocaleString('en');
    throw new InputError({ file, message: `Its aliases expand past the limit of ${limit} values.` });
  };

  const sizeOf = (node: unknown): number => {
    if (isAlias(node)) return aliasSize(node);
    // A key counts only by its length.
    if (isPair(node)) return Math.max(0, sizeOf(node.key) - 1) + sizeOf(node.value);
    if (!isScalar(node) && !isCollection(node)) return 1;
    const anchor: { node: Target; size?: number } = { node };
    if (node.anchor) anchors.set(node.anchor, anchor);
    anchor.size = isScalar(node)
      ? 1 + Math.floor((node.source?.length ?? 0) / CHARACTERS_A_VALUE)
      : node.items.reduce((sum: number, item) => sum + sizeOf(item), 1);
    return anchor.size;
  };
  sizeOf(document.contents);
}

/** Syntax errors are left in the document. Convert it with `maxAliasCount: -1`, as its aliases are counted here. */
export function yamlDocument(text: string, file: string, lines: LineCounter): Document {
  const composer = new Composer({ merge: true, uniqueKeys: false, logLevel: 'error' });
  const [first, second] = composer.compose(syntaxTrees(text, file, lines), true, text.length);
  const document = first as Document;
  if (second) {
    const [start, end] = second.range;
    document.errors.push(
      new YAMLParseError([start, end], 'MULTIPLE_DOCS', 'It holds several YAML documents'),
    );
  }
  boundAliases(document, file);
  return document;
}
