import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { openCatalogs } from '../../../scripts/import/open-catalogs.ts';
import { checkModule } from '../../../src/check/hcl/check.ts';
import { corpusPath, hasShared } from '../../support/corpus.ts';

const readLines = (name) =>
  readFileSync(corpusPath('huaweicloud-verdicts', name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function sampleText({ doc, line }) {
  const lines = readFileSync(corpusPath('huaweicloud/docs', doc), 'utf8').split('\n').slice(line);
  const end = lines.findIndex((text) => text.trimStart().startsWith('```'));
  return `${lines.slice(0, end < 0 ? undefined : end).join('\n')}\n`;
}

const needsMoreThanSchema = (error) => error.providerSide || error.detail.includes('no file exists');

describe.skipIf(!hasShared)(
  "against OpenTofu's verdicts on the Huawei Cloud provider's samples",
  { timeout: 120_000 },
  () => {
    let catalogs = [];
    let samples = [];
    let mutants = [];
    const errorsIn = (text) => {
      const { findings } = checkModule([{ path: 'main.tf', text }], catalogs);
      return findings.filter(({ severity, rule }) => severity === 'error' || rule === 'internal-failure');
    };

    beforeAll(async () => {
      catalogs = await openCatalogs([corpusPath('huaweicloud')], {});
      samples = readLines('doc-samples.jsonl').map((sample) => ({ ...sample, text: sampleText(sample) }));
      mutants = readLines('mutants.jsonl');
    }, 120_000);

    it('gives no error on a valid sample or a harmless edit', () => {
      const valid = samples.filter(({ verdict }) => verdict === 'valid');
      const harmless = mutants.filter(({ harmless }) => harmless);
      const wrong = [...valid, ...harmless].flatMap(({ doc, id, text }) =>
        errorsIn(text).map(({ line, message }) => `${doc ?? id}:${line} ${message}`),
      );
      console.log(
        `${wrong.length} errors on ${valid.length} valid samples and ${harmless.length} harmless edits`,
      );
      expect(wrong).toEqual([]);
    });

    it('gives an error on 98% of the invalid samples that the schema can decide', () => {
      const invalid = samples.filter(
        ({ verdict, errors }) => verdict === 'invalid' && !errors.every(needsMoreThanSchema),
      );
      const missed = invalid
        .filter(({ text }) => errorsIn(text).length === 0)
        .map(({ doc, errors }) => `${doc} ${errors[0].detail}`);
      console.log(
        `An error on ${invalid.length - missed.length} of ${invalid.length} invalid samples`,
        missed,
      );
      expect(missed.length / invalid.length).toBeLessThanOrEqual(0.02);
    });

    it('gives an error on a line that OpenTofu names for 99% of the faulty edits', () => {
      const faulty = mutants.filter(({ verdict }) => verdict === 'invalid');
      const isFound = ({ text, kind, errors }) =>
        errorsIn(text).some(
          ({ line }) => kind === 'unclosed-brace-or-quote' || errors.some((error) => error.line === line),
        );
      const missed = faulty.filter((mutant) => !isFound(mutant)).map(({ id }) => id);
      console.log(
        `An error on the right line for ${faulty.length - missed.length} of ${faulty.length} faulty edits`,
        missed,
      );
      expect(missed.length / faulty.length).toBeLessThanOrEqual(0.01);
    });
  },
);
