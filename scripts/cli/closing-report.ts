import { existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Catalog } from '../../src/catalog/model/catalog.ts';
import type { Field } from '../../src/catalog/model/field.ts';
import type { EntryKind } from '../../src/catalog/vocabulary.ts';
import { fileStart } from '../files/file-start.ts';
import { makeFolder } from '../files/make-folder.ts';
import { describeProblem, InputError, type Problem } from '../files/problem.ts';
import { type ImportReport, UNRELATED_FILE } from '../import/importer.ts';
import type { SampleReport } from '../import/sample-tally.ts';
import type { ReportOptions } from './report-options.ts';
import { count, printable } from './terminal.ts';

const PROBLEMS_SHOWN = 10;
/** The first key of a report, by which an earlier one is known. */
const REPORT_MARK = 'stackdexReport';

export interface Outcome {
  catalogs: readonly Catalog[];
  report: ImportReport;
  samples: SampleReport;
}

/** Call it before long work too, so that a refusal comes at once. */
export function checkReportFile({ report: file }: ReportOptions): void {
  if (file === undefined || !existsSync(file)) return;
  const stats = statSync(file);
  if (
    !stats.isDirectory() &&
    (!stats.isFile() || stats.size === 0 || fileStart(file, 40).includes(`"${REPORT_MARK}"`))
  )
    return;
  throw new InputError({
    file,
    message: 'It exists and is not an earlier report, so it is left alone.',
    hint: 'Give --report another name.',
  });
}

function countFields(fields: readonly Field[] = []): number {
  return fields.reduce((sum, field) => sum + 1 + countFields(field.fields), 0);
}

interface CatalogSize {
  id: string;
  entries: number;
  kinds: Partial<Record<EntryKind, number>>;
  fields: number;
  guides: number;
}

function describeSize({ id, kinds, fields, guides }: CatalogSize): string {
  const entries = Object.entries(kinds).map(([kind, amount]) => count(amount, kind.replace('-', ' ')));
  return `${id}: ${[...entries, count(fields, 'field'), ...(guides > 0 ? [count(guides, 'guide')] : [])].join(', ')}`;
}

function sizeOf({ info, entries, guides }: Catalog): CatalogSize {
  const kinds: CatalogSize['kinds'] = {};
  for (const { kind } of entries) kinds[kind] = (kinds[kind] ?? 0) + 1;
  const tables = entries.flatMap(({ fields, outputs, responses = [] }) => [
    fields,
    outputs,
    ...responses.map((response) => response.fields),
  ]);
  const fields = tables.reduce((sum, table) => sum + countFields(table), 0);
  return { id: info.id, entries: entries.length, kinds, fields, guides: guides.length };
}

export function listProblems(
  heading: string,
  problems: readonly Problem[],
  limit = PROBLEMS_SHOWN,
): string[] {
  if (problems.length === 0) return [];
  const shown = problems
    .slice(0, limit)
    .map((problem) => `  ${describeProblem(problem).replaceAll('\n', '\n  ')}`);
  const more = problems.length - shown.length;
  return [
    `${heading} (${problems.length.toLocaleString('en')}):`,
    ...shown,
    ...(more > 0 ? [`  and ${count(more, 'other')}; --report FILE lists all`] : []),
  ];
}

/** Prints what was read and what is wrong with it, and writes `--report`. False when `--strict` should fail. */
export function closeWithReport({ catalogs, report, samples }: Outcome, options: ReportOptions): boolean {
  const sizes = catalogs.map(sizeOf);
  const unrelated = report.skipped
    .filter(({ message }) => message === UNRELATED_FILE)
    .map(({ file }) => file);
  const skipped = report.skipped.filter(({ message }) => message !== UNRELATED_FILE);
  const verdicts = Object.entries(samples.counts).filter(([, amount]) => amount > 0);
  const figures = (amounts: [string, number][]): string =>
    amounts.map(([label, amount]) => `${amount.toLocaleString('en')} ${label}`).join(', ');

  const lines = [
    ...listProblems('Skipped', skipped),
    ...listProblems('Disagreements', report.disagreements),
    ...listProblems('Errors in imported samples', samples.imported),
    ...listProblems('Errors in samples', samples.written, Number.POSITIVE_INFINITY),
    report.read.length > 0 &&
      `Read ${count(report.read.length, 'file')}${unrelated.length > 0 ? `, and skipped ${count(unrelated.length, 'unrelated file')}` : ''}.`,
    ...Object.entries(report.counts).map(([label, amount]) => `  ${label}: ${amount.toLocaleString('en')}`),
    ...sizes.map(describeSize),
    verdicts.length > 0 && `Samples: ${figures(verdicts)}`,
  ];
  console.log(printable(lines.filter(Boolean).join('\n')));

  const brokenSamples = [...samples.imported, ...samples.written];
  if (options.report !== undefined) {
    checkReportFile(options);
    const json = {
      [REPORT_MARK]: 1,
      catalogs: sizes,
      ...report,
      skipped,
      unrelated,
      samples: samples.counts,
      brokenSamples,
    };
    makeFolder(dirname(options.report));
    writeFileSync(options.report, `${JSON.stringify(json, null, 2)}\n`);
  }
  return !options.strict || skipped.length + report.disagreements.length + brokenSamples.length === 0;
}
