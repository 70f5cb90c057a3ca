import type { Finding, SecretSpan, TemplateFile } from '../../../src/check/finding.ts';
import { MASKED } from '../../../src/check/plan.ts';
import { lineStarts, type Span } from '../../../src/check/reporter.ts';
import { printable } from '../terminal.ts';

/** Of a long line, such as minified JSON, this much is shown on each side of the finding's start. */
const REACH = 80;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60]/g;

export interface Frame {
  code: string;
  marker: string;
}

function width(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** Cuts out the line of each finding in one file, with its passwords masked. */
export class CodeFrames {
  readonly #text: string;
  readonly #starts: number[];
  /** 1 at each offset inside a secret. */
  readonly #hidden: Uint8Array;

  constructor({ path, text }: TemplateFile, secrets: readonly SecretSpan[]) {
    this.#text = text;
    this.#starts = lineStarts(text);
    this.#hidden = new Uint8Array(text.length);
    for (const { file, from, to } of secrets) if (file === path) this.#hidden.fill(1, from, to);
  }

  /** Undefined for a finding about the file as a whole. */
  frame({ line, column, endLine, endColumn }: Finding): Frame | undefined {
    const start = this.#starts[line - 1];
    if (start === undefined || (endLine === 1 && endColumn === 1)) return undefined;
    const end = (this.#starts[line] ?? this.#text.length + 1) - 1;
    const from = Math.min(start + column - 1, end);
    const shown = { from: Math.max(start, from - REACH), to: Math.min(end, from + REACH) };
    const to = Math.min(shown.to, endLine === line ? start + endColumn - 1 : end);
    const lead = shown.from > start ? '…' : '';
    const upTo = (offset: number): string => lead + this.#show({ from: shown.from, to: offset });
    const before = width(upTo(from));
    return {
      code: upTo(shown.to).trimEnd() + (shown.to < end ? '…' : ''),
      marker: ' '.repeat(before) + '^'.repeat(Math.max(1, width(upTo(to).trimEnd()) - before)),
    };
  }

  #show({ from, to }: Span): string {
    let shown = '';
    for (let offset = from; offset < to; offset++) {
      if (!this.#hidden[offset]) shown += this.#text[offset];
      else if (offset === from || !this.#hidden[offset - 1]) shown += MASKED;
    }
    return printable(shown.replace(/\r$/, '').replaceAll('\t', '→   '));
  }
}
