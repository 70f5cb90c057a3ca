import { RE2JS } from 're2js';

/** RE2 runs in time proportional to the program's size times the text's length, so that product is capped. */
const MAX_STEPS = 5_000_000;
const MAX_PATTERN_LENGTH = 2000;
const MAX_CACHED = 500;

const compiled = new Map<string, RE2JS | undefined>();

function compile(pattern: string): RE2JS | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH) return undefined;
  try {
    return RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch {
    // Look-arounds and back-references need backtracking, which is what could hang.
    return undefined;
  }
}

/** Undefined when the pattern cannot be run in bounded time. It is not anchored unless it says so. */
export function matchesPattern(pattern: string, text: string): boolean | undefined {
  if (!compiled.has(pattern)) {
    if (compiled.size >= MAX_CACHED) compiled.clear();
    compiled.set(pattern, compile(pattern));
  }
  const expression = compiled.get(pattern);
  if (!expression || expression.programSize() * text.length > MAX_STEPS) return undefined;
  return expression.test(text);
}
