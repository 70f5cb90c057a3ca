import { pathToFileURL } from 'node:url';
import { parentPort } from 'node:worker_threads';
import type { Sample } from '../../../src/catalog/model/sample.ts';
import { planBlueprint } from '../../../src/check/blueprint/plan.ts';
import { checkSamples } from '../../../src/check/samples.ts';
import type { Page, SampleTools } from '../../../src/site/page.ts';
import { listPages, type PageRequest } from '../../../src/site/routes.ts';
import type { Site } from '../../../src/site/site.ts';
import { installationPath } from '../../files/installation.ts';
import { type CheckedSample, checkedSample } from '../../import/sample-tally.ts';
import { type FileRecord, FolderWriter } from '../output/folder-writer.ts';
import type { EarlyWork } from './early-work.ts';
import { openSite, type SiteData } from './site-data.ts';

export interface RenderJob {
  data: SiteData;
  folder: string;
  /** Positions in `listPages`. */
  pages: number[];
  /** The next of `pages` to take, shared by all workers. */
  next: Int32Array;
}

export interface RenderedPage {
  path: string;
  files: FileRecord[];
  /** The keys of the documents that went into it. */
  read: string[];
  consulted: string[];
  samples: CheckedSample[];
}

const {
  createPage,
  renderPages,
  sampleLines,
  standaloneHtml,
}: typeof import('../../../src/site/renderer.ts') = await import(
  pathToFileURL(installationPath('lib/renderer/server/entry.mjs')).href
);

function sampleTools(site: Site, checked: CheckedSample[]): SampleTools {
  const catalogs = site.catalogs.map(({ facts }) => facts);
  return {
    check(samples: readonly Sample[]) {
      const verdicts = checkSamples(samples, catalogs);
      checked.push(...verdicts.map((verdict, index) => checkedSample(verdict, samples[index]?.imported)));
      return verdicts;
    },
    outputsOf: ({ language, code }) =>
      language === 'yaml'
        ? planBlueprint({ path: 'sample.yaml', text: code }, catalogs, new Map()).outputs
        : {},
  };
}

async function render({ data, folder, pages, next }: RenderJob): Promise<RenderedPage[]> {
  const [read, consulted] = [new Set<string>(), new Set<string>()];
  const site = openSite(data, { read, consulted });
  const requests = listPages(site);
  const writer = new FolderWriter(folder);
  const rendered: RenderedPage[] = [];
  const samples: CheckedSample[] = [];
  const tools = sampleTools(site, samples);

  function* takePages(): Generator<Page> {
    for (let index = Atomics.add(next, 0, 1); index < pages.length; index = Atomics.add(next, 0, 1)) {
      read.clear();
      consulted.clear();
      yield createPage(site, requests[pages[index] as number] as PageRequest, tools);
    }
  }

  await renderPages(takePages(), ({ path }, html) => {
    const files = [writer.write({ path, content: html })];
    rendered.push({
      path,
      files,
      read: [...read],
      consulted: [...consulted].filter((key) => !read.has(key)),
      samples: samples.splice(0),
    });
  });
  return rendered;
}

/** Both functions remember their results. */
function prepare({ markdown, samples }: EarlyWork): void {
  markdown.forEach(standaloneHtml);
  samples.forEach(sampleLines);
}

// Astro loads the pages' modules with its first request.
await renderPages([], () => undefined);

parentPort?.on('message', async (message: RenderJob | EarlyWork) => {
  if ('markdown' in message) prepare(message);
  else parentPort?.postMessage(await render(message));
});
