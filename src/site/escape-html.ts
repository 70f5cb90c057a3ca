import { escape as escapeAll } from 'html-escaper';

/** Most texts have nothing to escape, and a test is several times as fast as a replacement. */
export function escapeHtml(text: string): string {
  return /[&<>'"]/.test(text) ? escapeAll(text) : text;
}
