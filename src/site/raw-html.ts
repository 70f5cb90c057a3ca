import { markHTMLString } from 'astro/runtime/server/index.js';
import { escapeHtml } from './escape-html.ts';
import type { Section } from './markdown/guide.ts';

/** What `<Fragment set:html>` does, without the cost of a component. The HTML must already be safe. */
export function rawHtml(html: string): unknown {
  return markHTMLString(html);
}

export function heading({ anchor, title }: Section): unknown {
  return rawHtml(`<h2 id="${escapeHtml(anchor)}">${escapeHtml(title)}</h2>`);
}
