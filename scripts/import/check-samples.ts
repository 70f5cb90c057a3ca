import { markdownToMdast } from 'satteri';
import { visit } from 'unist-util-visit';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Sample } from '../../src/catalog/model/sample.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { checkSamples } from '../../src/check/samples.ts';
import { withinLimits } from '../../src/site/markdown/within-limits.ts';
import { checkedSample, type SampleReport, tallySamples } from './sample-tally.ts';

function fencesOf(markdown: string, imported: boolean | undefined): Sample[] {
  const samples: Sample[] = [];
  visit(markdownToMdast(withinLimits(markdown)), 'code', ({ lang, value }) => {
    samples.push({ language: lang ?? 'text', code: value, imported });
  });
  return samples;
}

function pagesOf({ info: { id }, entries, guides, stacks }: Catalog): { place: string; samples: Sample[] }[] {
  return [
    ...entries.map(({ kind, name, samples = [] }) => ({ place: `${id} ${kind} ${name}`, samples })),
    ...guides.flatMap(({ name, body, imported }) =>
      Object.entries(body).map(([language, text]) => ({
        place: `${id} guide ${name} (${language})`,
        samples: fencesOf(text, imported),
      })),
    ),
    ...stacks.map((stack) => ({ place: `${id} stack ${stack.name}`, samples: [stack] })),
  ];
}

/** Checks every sample without building the pages. */
export async function checkAllSamples(catalogs: readonly Catalog[]): Promise<SampleReport> {
  const views = catalogs.map(viewOf);
  return tallySamples(
    catalogs.flatMap(pagesOf).map(({ place, samples }) => ({
      place,
      samples: checkSamples(samples, views).map((verdict, index) =>
        checkedSample(verdict, samples[index]?.imported),
      ),
    })),
  );
}
