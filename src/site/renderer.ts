// The entry point of the compiled pages.
import { createApp } from 'astro/app/entrypoint';
import type { Batch } from './page.ts';

export { standaloneHtml } from './markdown/prose.ts';
export { createPage } from './page.ts';
export { sampleLines } from './sample-lines.ts';

const app = createApp({ streaming: false });

/** Takes the next page only when the one before it is done. */
export async function renderPages(pages: Batch['pages'], onRendered: Batch['onRendered']): Promise<void> {
  // Astro would turn an error into a response, and lose its cause.
  const failures: unknown[] = [];
  const batch: Batch = { pages, onRendered, onFailure: (error) => failures.push(error) };
  const response = await app.render(new Request('http://localhost/batch'), { locals: { batch } });
  if (failures.length > 0) throw failures[0];
  if (!response.ok) throw new Error(`The renderer answered with status ${response.status}`);
}
