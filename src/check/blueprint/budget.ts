import type { Reporter, Span } from '../reporter.ts';
import { childrenOf, type Value } from './value.ts';

export const MAX_DEPTH = 100;
const MAX_EXPANSION = 10_000_000;
/** A value counts as this many characters, besides its text. */
export const VALUE_COST = 50;

export const TOO_DEEP = `The blueprint is nested more than ${MAX_DEPTH} levels deep.`;

/** Caps what aliases, inputs and functions add to a blueprint, which could otherwise grow exponentially. */
export class Budget {
  readonly #reporter: Reporter;
  #left = MAX_EXPANSION;
  exceeded = false;

  constructor(reporter: Reporter) {
    this.#reporter = reporter;
  }

  afford(characters: number, span: Span): boolean {
    this.#left -= characters;
    if (this.#left < 0) {
      this.#refuse(
        span,
        'Aliases and functions expand the blueprint by more than the limit of 10 million characters.',
      );
    }
    return !this.exceeded;
  }

  affordDepth(depth: number, span: Span): boolean {
    if (depth > MAX_DEPTH) this.#refuse(span, TOO_DEEP);
    return !this.exceeded;
  }

  affordCopy(value: Value, span: Span, depth = 0): boolean {
    return (
      this.afford(VALUE_COST + (value.kind === 'scalar' ? value.text.length : 0), span) &&
      this.affordDepth(depth, span) &&
      childrenOf(value).every((child) => this.affordCopy(child, span, depth + 1))
    );
  }

  #refuse(span: Span, message: string): void {
    if (!this.exceeded) this.#reporter.error('limit', span, message);
    this.exceeded = true;
  }
}
