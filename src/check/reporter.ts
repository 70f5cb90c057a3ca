import type { Finding, TemplateFile } from './finding.ts';
import { INTERNAL_FAILURE } from './rules.ts';
import { silencedByComments } from './silencing.ts';

/** Offsets into a file's text, in UTF-16 units. `to` is exclusive. */
export interface Span {
  from: number;
  to: number;
}

export type Severity = Finding['severity'];
export type FindingDetails = Pick<Finding, 'found' | 'expected' | 'nearMatch' | 'reference' | 'fix'>;

/** Collects the findings of one file. */
export class Reporter {
  readonly file: TemplateFile;
  readonly #findings = new Map<string, Finding>();
  #lineStarts: number[] | undefined;

  constructor(file: TemplateFile) {
    this.file = file;
  }

  /** The same message at the same place is kept once, at its highest severity: an anchor is checked at each use. */
  report(severity: Severity, rule: string, span: Span, message: string, details: FindingDetails = {}): void {
    const { line, column } = this.position(span.from);
    const { line: endLine, column: endColumn } = this.position(Math.max(span.from, span.to));
    const key = `${span.from} ${message}`;
    if (this.#findings.get(key)?.severity === 'error') return;
    this.#findings.set(key, {
      file: this.file.path,
      line,
      column,
      endLine,
      endColumn,
      severity,
      rule,
      message,
      ...Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)),
    });
  }

  error(rule: string, span: Span, message: string, details?: FindingDetails): void {
    this.report('error', rule, span, message, details);
  }

  warning(rule: string, span: Span, message: string, details?: FindingDetails): void {
    this.report('warning', rule, span, message, details);
  }

  /** Runs one part of a check. If it crashes, the template is not blamed and the other parts still run. */
  guard<Result>(span: Span, check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      const message = `Stackdex failed here, so this part was not checked. The fault is its own: ${error}`;
      this.warning(INTERNAL_FAILURE, span, message);
      return undefined;
    }
  }

  /** In the file's order, without those that a comment silences. */
  findings(): Finding[] {
    if (this.#findings.size === 0) return [];
    const isSilenced = silencedByComments(this.file.text);
    return [...this.#findings.values()]
      .filter((finding) => finding.rule === INTERNAL_FAILURE || !isSilenced(finding))
      .sort((a, b) => a.line - b.line || a.column - b.column);
  }

  position(offset: number): { line: number; column: number } {
    this.#lineStarts ??= lineStarts(this.file.text);
    const starts = this.#lineStarts;
    let low = 0;
    for (let high = starts.length - 1; low < high; ) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - (starts[low] as number)) + 1 };
  }
}

/** The offset of each line. A byte order mark is no part of the first. */
export function lineStarts(text: string): number[] {
  const starts = [text.startsWith('\ufeff') ? 1 : 0];
  for (const lineBreak of text.matchAll(/\r\n?|\n/g)) starts.push(lineBreak.index + lineBreak[0].length);
  return starts;
}

export function hasErrors(findings: readonly Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
