import { Cursor } from './cursor.ts';
import { limitProblem } from './limits.ts';
import { readFileBody } from './read-body.ts';
import { readJson } from './read-json.ts';
import type { SyntaxProblem, SyntaxTree } from './tree.ts';

const BARE_RETURNS: SyntaxProblem = {
  from: 0,
  to: 0,
  message: 'The lines end with CR alone. Save the file with LF or CRLF line ends.',
};

function readText(text: string, path: string): SyntaxTree | SyntaxProblem {
  const isJson = path.endsWith('.json');
  const limit = limitProblem(text, isJson);
  if (limit) return limit;
  if (isJson) return readJson(text, /\.(?:tfvars|rfs)\.json$/.test(path));
  if (!text.includes('\n') && /\r./.test(text)) return BARE_RETURNS;
  const cursor = new Cursor(text);
  const body = readFileBody(cursor);
  return cursor.problems.find(({ limit }) => limit) ?? { body, problems: cursor.problems };
}

/** A path that ends in `.json` selects the JSON syntax. */
export function parseHcl(text: string, path = ''): SyntaxTree {
  const result = readText(text.replace(/^\uFEFF/, ' '), path);
  if ('body' in result) return result;
  return { body: { from: 0, to: text.length, attributes: [], blocks: [] }, problems: [result] };
}
