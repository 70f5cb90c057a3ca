import type { YAMLError } from 'yaml';
import type { Reporter } from '../../reporter.ts';
import { isJsonPath } from './recognise.ts';

const JSON_TOKEN =
  /\s+|"(?:[^"\\\n]|\\["\\/bfnrtu])*"|[{}[\]:]|,(?!\s*[}\]])|-?\d[\d.eE+-]*|true|false|null/y;
const NOT_JSON: Record<string, string> = {
  ',': 'a comma before a closing bracket',
  '/': 'comments',
  '#': 'comments',
  "'": 'single quotes',
  '"': 'a string that is not closed on its line, or has an unknown escape',
};

/** What pasting from a web page or a chat leaves behind. The parser's own message would not name it. */
const PASTE_DAMAGE: [RegExp, string][] = [
  [/^(?<at>```)/dm, 'This is a Markdown fence. Remove it.'],
  [
    /^ *(?:- )?(?:[\w.-]+:)?(?<at>[\u00a0\u3000])/dm,
    'This is a non-breaking or full-width space. Use a plain one.',
  ],
  [/^ *(?:- )?[\w.-]+(?<at>：)/dm, 'This is a full-width colon. Use ":" and a space.'],
];

/** Such characters are fine inside a block of text, so call this only once the file is known to be broken. */
export function reportDamage(reporter: Reporter): boolean {
  for (const [pattern, message] of PASTE_DAMAGE) {
    const [from, to] = pattern.exec(reporter.file.text)?.indices?.groups?.at ?? [];
    if (from === undefined || to === undefined) continue;
    reporter.error('syntax', { from, to }, message);
    return true;
  }
  return reportNonJson(reporter);
}

/** The YAML parser reads JSON too, but lets comments, single quotes and trailing commas through. */
export function reportNonJson(reporter: Reporter): boolean {
  const { path, text } = reporter.file;
  if (!isJsonPath(path)) return false;
  let from = 0;
  for (JSON_TOKEN.lastIndex = 0; JSON_TOKEN.test(text); ) from = JSON_TOKEN.lastIndex;
  const character = text[from];
  if (character === undefined) return false;
  reporter.error(
    'syntax',
    { from, to: from + 1 },
    `JSON does not allow ${NOT_JSON[character] ?? 'unquoted text'}.`,
  );
  return true;
}

/** One mistake derails the parser for many lines, so only tabs, or else the first error, are reported. */
export function reportYamlErrors(reporter: Reporter, errors: readonly YAMLError[]): void {
  const [first] = errors;
  if (!first) return;
  const tabs = errors.filter(({ code }) => code === 'TAB_AS_INDENT');
  for (const { pos } of tabs) {
    reporter.error(
      'tab-indent',
      { from: pos[0], to: pos[1] },
      'This line is indented with a tab. Use spaces.',
    );
  }
  if (tabs.length > 0 || reportDamage(reporter)) return;
  // What follows a colon is the file's own text, which may be a password.
  const cause = first.message.replace(/: .*/s, '').replace(/^The !.* tag/s, 'A tag');
  reporter.error('syntax', { from: first.pos[0], to: first.pos[1] }, `The file cannot be parsed: ${cause}.`);
}
