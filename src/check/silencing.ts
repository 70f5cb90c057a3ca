import type { Finding } from './finding.ts';
import { INTERNAL_FAILURE } from './rules.ts';

const DIRECTIVE = /(?:#|\/\/|\/\*) {0,8}stackdex-ignore(-file)?(?![\w-])([\w\t ,-]*)/;
const COMMENT_OR_BLANK = /^\s*(?:#|\/\/|\/\*|$)/;

/**
 * `# stackdex-ignore RULE, RULE` silences its own line or, standing alone, the next line of code.
 * `# stackdex-ignore-file RULE` silences the whole file. A reason may follow ` -- `.
 */
export function silencedByComments(text: string): (finding: Finding) => boolean {
  if (!text.includes('stackdex-ignore')) return () => false;
  const silenced = new Set<string>();
  let waiting: string[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const [, wholeFile, list = ''] = DIRECTIVE.exec(line) ?? [];
    for (const rule of list.split('--')[0]?.match(/[\w-]+/g) ?? []) {
      if (wholeFile) silenced.add(rule);
      else waiting.push(rule);
    }
    if (COMMENT_OR_BLANK.test(line)) continue;
    for (const rule of waiting) silenced.add(`${rule} ${index + 1}`);
    waiting = [];
  }
  return ({ rule, line }) => silenced.has(rule) || silenced.has(`${rule} ${line}`);
}

export function withoutRules(findings: readonly Finding[], ignored: readonly string[] = []): Finding[] {
  return findings.filter(({ rule }) => rule === INTERNAL_FAILURE || !ignored.includes(rule));
}
