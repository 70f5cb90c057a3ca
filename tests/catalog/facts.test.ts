import { expect, test } from 'vitest';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { factsOf } from '../../src/catalog/facts.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { checkSamples } from '../../src/check/samples.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';

/** A rebuild keeps a page when only the prose of the entries in its samples has changed. */
async function expectFactsToSuffice(source) {
  const { catalogs } = await loadSources([source]);
  const whole = catalogs.map(viewOf);
  const facts = catalogs.map(({ info, entries }) => viewOf({ info, entries: entries.map(factsOf) }));
  const faults = [(code) => code, (code) => code.replace(/(?<=[:=] )(?:\d+|"\w+")$/gm, '[-1]')];
  const pages = catalogs
    .flatMap(({ entries }) => entries.slice(0, 500))
    .flatMap(({ samples = [] }) =>
      faults.map((fault) => samples.map((sample) => ({ ...sample, code: fault(sample.code) }))),
    );
  const verdicts = pages.flatMap((samples) => checkSamples(samples, whole));
  expect(verdicts.filter(({ status }) => status === 'broken').length).toBeGreaterThan(20);
  expect(pages.flatMap((samples) => checkSamples(samples, facts))).toEqual(verdicts);
}

test('the blueprint checker needs no prose', () => expectFactsToSuffice('builtin'));

test.skipIf(!hasShared)('the HCL checker needs no prose', () =>
  expectFactsToSuffice(corpusPath('huaweicloud')),
);
