import { Language, Parser } from 'web-tree-sitter';
import { childOf } from './syntax/grammar-nodes.ts';
import { limitProblem } from './syntax/limits.ts';
import { parseNative } from './syntax/parse-native.ts';
import { readBody } from './syntax/read-body.ts';
import { readExpression, type Source } from './syntax/read-expression.ts';
import { readJson, type StringReader } from './syntax/read-json.ts';
import { readTemplate } from './syntax/read-template.ts';
import type { Span, SyntaxProblem, SyntaxTree } from './syntax/tree.ts';

export interface HclParser {
  /** A path that ends in `.json` selects the JSON syntax. */
  parse(text: string, path?: string): SyntaxTree;
}

const BARE_RETURNS: SyntaxProblem = {
  from: 0,
  to: 0,
  message: 'The lines end with CR alone. Save the file with LF or CRLF line ends.',
};

export async function createHclParser(runtimeWasm: Uint8Array, grammarWasm: Uint8Array): Promise<HclParser> {
  await Parser.init({ wasmBinary: runtimeWasm, locateFile: () => '' });
  const parser = new Parser().setLanguage(await Language.load(grammarWasm));
  return {
    parse(original, path = '') {
      const text = original.replace(/^\uFEFF/, ' ');
      const whole = { from: 0, to: text.length };
      const refuse = (problems: SyntaxProblem[]): SyntaxTree => ({
        body: { ...whole, attributes: [], blocks: [] },
        problems,
      });
      const isJson = path.endsWith('.json');
      const limit = limitProblem(text, isJson);
      if (limit) return refuse([limit]);
      if (isJson) return readJson(text, stringReader(parser), /\.(?:tfvars|rfs)\.json$/.test(path));
      if (!text.includes('\n') && /\r./.test(text)) return refuse([BARE_RETURNS]);
      const { root, problems } = parseNative(parser, text);
      const source: Source = { text, locate: ({ from, to }) => ({ from, to }) };
      return root ? { body: readBody(source, root, whole), problems } : refuse(problems);
    },
  };
}

/** The grammar reads whole files only, so a string is parsed as the value of an argument. */
function stringReader(parser: Parser): StringReader {
  return (content, as, place) => {
    let marker = 'JSON-STRING';
    for (let tries = 0; tries < 100 && content.includes(marker); tries++) marker = `JSON-STRING-${tries}`;
    const [before, after] = as === 'template' ? [`x = <<${marker}\n`, `\n${marker}\n`] : ['x = ', ''];
    const text = before + content + after;
    const locate = ({ from, to }: Span): Span =>
      place({ from: from - before.length, to: to - before.length });
    const { root, problems } = parseNative(parser, text);
    const source = { text, locate };
    const node = childOf(childOf(childOf(root, 'body'), 'attribute'), 'expression');
    const heredoc = as === 'template' && childOf(childOf(node, 'template_expr'), 'heredoc_template');
    const span = { from: before.length, to: before.length + content.length };
    return {
      value: heredoc ? readTemplate(source, heredoc, span) : readExpression(source, node, span),
      problems: problems.map((problem) => ({ ...problem, ...locate(problem) })),
    };
  };
}
