import { markHTMLString } from 'astro/runtime/server/index.js';

/** What `<Fragment set:html>` does, without the cost of a component. The HTML must already be safe. */
export function rawHtml(html: string): unknown {
  return markHTMLString(html);
}
