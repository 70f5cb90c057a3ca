const MAX_QUOTED_LENGTH = 80;
const MAX_LISTED = 12;

/** A name or value as a message shows it: on one line, and cut if it is long. */
export function quote(value: unknown): string {
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
}

/** `"a", "b" or "c"` */
export function quoteChoices(values: readonly unknown[]): string {
  const shown = values.slice(0, MAX_LISTED).map(quote);
  const last = values.length > MAX_LISTED ? `one of ${values.length - MAX_LISTED} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(', ')} or ${last}` : (last ?? 'nothing');
}

export function didYouMean(nearMatch: string | undefined): string {
  return nearMatch === undefined ? '' : ` Did you mean ${quote(nearMatch)}?`;
}
