export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

const MAX_DEPTH = 50;
const TOKEN =
  /\s*(?:(?:u ?)?('(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|“[^”\n]*”)|(-?\d+(?:\.\d+)?)L?|(true|false|none|null)\b|([[\]{}:,]))/iy;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\', "'": "'", '"': '"' };

/** An unknown escape stays as it is, as in Python, because pages print `\d` inside JSON too. */
function unquote(quoted: string): string {
  return quoted
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (whole, code, character) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[character] ?? whole),
    );
}

/** Reads one Python or JSON value that starts at `start`. Undefined when it is broken or cut off. */
export function readLiteral(text: string, start = 0): { value: Json; end: number } | undefined {
  let end = start;
  const take = (mark?: string): RegExpExecArray | undefined => {
    TOKEN.lastIndex = end;
    const token = TOKEN.exec(text);
    if (!token || (mark && token[4] !== mark)) return undefined;
    end = TOKEN.lastIndex;
    return token;
  };
  const readItems = <T>(close: string, readItem: () => T | undefined): T[] | undefined => {
    const items: T[] = [];
    while (!take(close)) {
      const item = readItem();
      if (item === undefined) return undefined;
      items.push(item);
      if (!take(',')) return take(close) && items;
    }
    return items;
  };
  const readPair = (depth: number): [string, Json] | undefined => {
    const key = take()?.[1];
    const value = key !== undefined && take(':') ? readValue(depth) : undefined;
    return value === undefined ? undefined : [unquote(key as string), value];
  };
  const readValue = (depth: number): Json | undefined => {
    const [, quoted, number, word, mark] = (depth < MAX_DEPTH && take()) || [];
    if (quoted !== undefined) return unquote(quoted);
    if (number !== undefined) return Number.isFinite(Number(number)) ? Number(number) : undefined;
    if (word !== undefined) return /^n/i.test(word) ? null : /^t/i.test(word);
    if (mark === '[') return readItems(']', () => readValue(depth + 1));
    const pairs = mark === '{' ? readItems('}', () => readPair(depth + 1)) : undefined;
    return pairs && Object.fromEntries(pairs);
  };
  const value = readValue(0);
  return value === undefined ? undefined : { value, end };
}

/** The value of a text that is one literal and nothing else. */
export function wholeLiteral(text: string): Json | undefined {
  for (const form of [text.trim(), text.trim().normalize('NFKC')]) {
    const literal = readLiteral(form);
    if (literal?.end === form.length) return literal.value;
  }
  return undefined;
}
