import type { YAMLError } from 'yaml';
import type { Reporter, Span } from '../../reporter.ts';

const JSON_TOKEN =
  /\s+|"(?:[^"\\\p{Cc}]|\\["\\/bfnrtu])*"|[{}[\]:]|,(?!\s*[}\]])|-?\d[\d.eE+-]*|true|false|null/uy;

function spanOf({ pos: [from, to] }: YAMLError): Span {
  return { from, to };
}

/** One mistake derails the parser for many lines, so only tabs and the first other error are reported. */
export function reportYamlErrors(reporter: Reporter, errors: readonly YAMLError[]): void {
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  for (const tab of tabs)
    reporter.error('tab-indent', spanOf(tab), 'This line is indented with a tab. Use spaces.');
  const [first] = errors;
  if (!first || tabs.length > 0) return;
  // What follows a colon is the file's own text, which may be a password.
  const cause = first.message.replace(/: .*/s, '').replace(/^The !.* tag/s, 'A tag');
  reporter.error('syntax', spanOf(first), `The file cannot be parsed: ${cause}.`);
}

/** The YAML parser reads JSON too, but lets comments, single quotes and trailing commas through. */
export function checkStrictJson(reporter: Reporter): void {
  const { text } = reporter.file;
  try {
    JSON.parse(text.trimStart());
  } catch {
    let from = 0;
    for (JSON_TOKEN.lastIndex = 0; JSON_TOKEN.test(text); ) from = JSON_TOKEN.lastIndex;
    if (from === text.length) from = 0;
    const cause = text[from] === ',' ? 'a comma before a closing bracket' : 'this, although YAML does';
    reporter.error('syntax', { from, to: from + 1 }, `JSON does not allow ${cause}.`);
  }
}
