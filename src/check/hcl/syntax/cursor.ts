import { MAX_DEPTH, TOO_DEEP } from './limits.ts';
import type { Name, Span, SyntaxProblem } from './tree.ts';

export interface Bracket extends Span {
  /** Line ends matter in a block and an object, and nowhere else. */
  kind: 'block' | 'object' | 'other';
}

const NAME = /[\p{ID_Start}_][\p{ID_Continue}-]*/uy;
const COMMENT = /(?:#|\/\/)[^\n]*|\/\*[\s\S]*?\*\//y;

export function restOfLine(text: string, from: number): Span {
  return { from, to: from + text.slice(from).search(/\r?\n|$/) };
}

/**
 * A place in HCL text, between two tokens. A failure moves it to the end of the text, so that each reader
 * returns what it has so far.
 */
export class Cursor {
  readonly text: string;
  readonly problems: SyntaxProblem[] = [];
  readonly #open: Bracket[] = [];
  #depth = 0;
  /** Where the next token starts. */
  at = 0;
  /** Where the last token ended. */
  end = 0;
  failed = false;
  /** The most operators above one operand, in the expression just read. */
  operatorDepth = 0;
  #onNewLine = false;
  #problemLineEnd = -1;

  constructor(text: string) {
    this.text = text;
    this.moveTo(0);
  }

  get bracket(): Bracket | undefined {
    return this.#open.at(-1);
  }

  /** The next token's first character. It is `\n` for a line end that matters, and empty at the end. */
  get next(): string {
    return this.#onNewLine && this.bracket?.kind !== 'other' ? '\n' : this.text.charAt(this.at);
  }

  /** Takes the text as far as `end`, and passes the white space and comments after it. */
  moveTo(end: number): void {
    if (this.failed) return;
    this.end = end;
    this.#onNewLine = false;
    for (this.at = end; ; ) {
      const character = this.text.charAt(this.at);
      this.#onNewLine ||= character === '\n';
      if (character === ' ' || character === '\n' || character === '\t' || character === '\r') this.at++;
      else if (character !== '#' && character !== '/') return;
      else {
        const comment = this.match(COMMENT);
        if (!comment) return;
        this.at += comment.length;
      }
    }
  }

  passLineEnds(): void {
    this.#onNewLine = false;
  }

  /** What a sticky pattern matches here, without taking it. */
  match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, pattern.lastIndex) : '';
  }

  sees(sign: string): boolean {
    return this.next !== '\n' && this.text.startsWith(sign, this.at);
  }

  take(sign: string): boolean {
    if (!this.sees(sign)) return false;
    this.moveTo(this.at + sign.length);
    return true;
  }

  takeName(): Name | undefined {
    const text = this.next === '\n' ? '' : this.match(NAME);
    if (!text) return undefined;
    const from = this.at;
    this.moveTo(from + text.length);
    return { from, to: this.end, text };
  }

  takeKeyword(word: string): boolean {
    return this.sees(word) && this.match(NAME) === word && this.take(word);
  }

  /** Takes an opening bracket. */
  enter(kind: Bracket['kind'], from = this.at, to = from + 1): void {
    this.#open.push({ kind, from, to });
    this.moveTo(to);
    this.#checkDepth();
  }

  leave(): void {
    this.#open.pop();
  }

  /** For a reader that calls itself with no bracket between. */
  deeper<Result>(read: (cursor: Cursor) => Result): Result {
    this.#depth++;
    this.#checkDepth();
    const result = read(this);
    this.#depth--;
    return result;
  }

  #checkDepth(): void {
    if (this.#open.length + this.#depth > MAX_DEPTH) this.fail(TOO_DEEP);
  }

  /** For a mistake after which the text can still be understood. A line has one problem at most. */
  report(problem: SyntaxProblem): void {
    if (this.failed || (!problem.limit && problem.from <= this.#problemLineEnd)) return;
    this.problems.push(problem);
    this.#problemLineEnd = restOfLine(this.text, problem.from).to;
  }

  fail(problem: SyntaxProblem): void {
    this.report(problem);
    this.moveTo(this.text.length);
    this.failed = true;
  }
}
