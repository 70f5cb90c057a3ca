import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../../tests/support/chromium.ts';
import { openPackage } from '../import/package/open-package.ts';
import { openSearch } from '../publish/search/open-search.ts';
import { emptyFolder, reference } from './bench-folder.ts';
import { coldBuild } from './cold-build.ts';
import { QUERY_KINDS, queryDrawer } from './search-queries.ts';

const QUERIES_FOR_ACCURACY = 1000;
const QUERIES_TYPED = 5;

interface TraceEvent {
  /** In microseconds: time on the clock, and time on the processor. */
  dur: number;
  tdur: number;
  args?: { data?: { type?: string } };
}

/** Each key's input event, within which the box ranks, and builds and lays out the new list. */
async function traceKeystrokes(site: string, queries: readonly string[]): Promise<TraceEvent[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(resolve(site, 'index.html')).href);
  await page.keyboard.press('/');
  await page.locator('input[role=combobox]').waitFor();
  await page.evaluate(() => addEventListener('input', () => document.body.getBoundingClientRect()));
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  for (const query of queries) {
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type(query, { delay: 20 });
  }
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await browser.close();
  return events.filter(({ args, tdur }) => args?.data?.type === 'input' && tdur > 0);
}

function describeTimes(microseconds: readonly number[]): string {
  const sorted = microseconds.toSorted((a, b) => a - b);
  const at = (share: number): string =>
    ((sorted[Math.floor(share * (sorted.length - 1))] ?? NaN) / 1000).toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

/** New queries on each run, unless BENCH_SEED repeats earlier ones. */
export async function benchSearch(): Promise<void> {
  const seed = Number(process.env.BENCH_SEED ?? Date.now() % 100_000);
  const out = emptyFolder('out');
  await coldBuild(reference, out);
  const catalogs = openPackage(join(out, 'package'));
  const largest = catalogs.reduce((a, b) => (b.names('element').length > a.names('element').length ? b : a));
  const draw = queryDrawer(largest);
  const find = openSearch(catalogs);

  console.log(`Right result first, of ${QUERIES_FOR_ACCURACY} queries on ${largest.info.id} (seed ${seed}):`);
  for (const kind of QUERY_KINDS) {
    const right = draw(kind, seed, QUERIES_FOR_ACCURACY).filter(({ query, isRight }) =>
      isRight(find(query)[0]),
    );
    console.log(`  ${kind.padEnd(26)}${((100 * right.length) / QUERIES_FOR_ACCURACY).toFixed(1)}%`);
  }

  const typed = QUERY_KINDS.flatMap((kind) => draw(kind, seed, QUERIES_TYPED)).map(({ query }) => query);
  const keys = await traceKeystrokes(join(out, 'site'), typed);
  console.log(`Keystroke to laid-out results in Chromium, ${keys.length} keys:`);
  console.log(`  on the clock      ${describeTimes(keys.map(({ dur }) => dur))}`);
  console.log(`  on the processor  ${describeTimes(keys.map(({ tdur }) => tdur))}`);
}
