import { existsSync } from 'node:fs';
import { InputError } from '../files/problem.ts';
import { checkAllSamples } from '../import/check-samples.ts';
import type { EntryFormat } from '../import/folder/folder-files.ts';
import { writeCatalogs } from '../import/folder/write-folder.ts';
import { loadSources } from '../import/load-sources.ts';
import { isFolder } from '../import/source-paths.ts';
import { checkReportFile, closeWithReport, listProblems } from './closing-report.ts';
import { withProgress } from './progress.ts';
import type { ReportOptions } from './report-options.ts';
import { count, printable } from './terminal.ts';

export interface ImportOptions extends ReportOptions {
  out: string;
  from?: string;
  entries: EntryFormat;
}

/** False when `--strict` should fail. */
export async function runImport(sources: string[], options: ImportOptions): Promise<boolean> {
  const { out, from } = options;
  if (existsSync(out) && !isFolder(out))
    throw new InputError({ file: out, message: '--out must be a folder.' });
  checkReportFile(options);

  const { outcome, files } = await withProgress(async (onProgress) => {
    const { catalogs, report } = await loadSources(sources, { from, onProgress });
    onProgress('Checking samples');
    const samples = await checkAllSamples(catalogs);
    onProgress(`Writing ${out}`);
    return { outcome: { catalogs, report, samples }, files: writeCatalogs(catalogs, out, options.entries) };
  });

  const passed = closeWithReport(outcome, options);
  const removed = files.removed > 0 ? `, and removed ${files.removed} that the source no longer gives` : '';
  const kept = listProblems('Not overwritten', files.kept, Number.POSITIVE_INFINITY);
  console.log(printable([...kept, `Wrote ${count(files.written, 'file')} to ${out}${removed}.`].join('\n')));
  return passed;
}
