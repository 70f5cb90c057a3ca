// The entry point of the compiled pages.
import { createApp } from 'astro/app/entrypoint';
import { createPage, type SampleTools } from './page.ts';
import type { PageRequest } from './routes.ts';
import type { Site } from './site.ts';

const app = createApp({ streaming: false });

export async function renderPage(site: Site, request: PageRequest, tools: SampleTools): Promise<Uint8Array> {
  const page = createPage(site, request, tools);
  const response = await app.render(new Request(`http://localhost/${request.route}`), { locals: { page } });
  if (!response.ok) throw new Error(`Could not render ${page.path}`);
  return new Uint8Array(await response.arrayBuffer());
}
