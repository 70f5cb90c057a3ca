/** Shows control and direction characters as escapes, so that imported text cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(
    /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value, null, 2))}\n`);
}

export function count(amount: number, singular: string, plural = `${singular}s`): string {
  // Loading a locale takes a tenth of a quick command's time.
  return `${amount < 1000 ? amount : amount.toLocaleString('en')} ${amount === 1 ? singular : plural}`;
}
