const MAX_REMEMBERED = 20_000;

/** A provider's pages repeat their headings, flags and openings thousands of times. The results must not be changed. */
export function memoize<Result>(read: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_REMEMBERED) results.clear();
      result = read(text);
      results.set(text, result);
    }
    return result;
  };
}
