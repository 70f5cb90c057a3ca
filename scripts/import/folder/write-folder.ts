import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { safeFileName } from '../../../src/catalog/file-names.ts';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { makeFolder } from '../../files/make-folder.ts';
import type { Problem } from '../../files/problem.ts';
import { readYamlFile } from '../../files/yaml-file.ts';
import { catalogFolderFiles, type EntryFormat } from './folder-files.ts';

/** Holds the hash of each file as it was written, which is how an edit is noticed. */
const LEDGER = '.stackdex-import.json';
const ledgerSchema = z.record(z.string().regex(/^(?:[^./\\][^/\\]*\/)*[^./\\][^/\\]*$/), z.string());

export interface WriteResult {
  written: number;
  removed: number;
  /** Files left as they are, because they are the user's. */
  kept: Problem[];
}

/** Git may change line ends on checkout, and that is no edit. */
function hashOf(content: string | Uint8Array): string {
  const text = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return createHash('sha256').update(text, 'latin1').digest('base64url');
}

function hashOnDisk(file: string): string | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (!stats) return undefined;
  return stats.isFile() ? hashOf(readFileSync(file)) : 'not a file';
}

function replaceFile(file: string, content: string | Uint8Array): void {
  makeFolder(dirname(file));
  const draft = join(dirname(file), `.stackdex-${process.pid}.tmp`);
  writeFileSync(draft, content);
  renameSync(draft, file);
}

/** The same entry or guide, in another file format or at another place in the order. */
const subjectOf = (path: string): string => path.replace(/\.(?:yaml|json)$|(?<=guides\/)\d+-/g, '');

/** One catalog fills the folder itself. Several get a subfolder each. */
export function writeCatalogs(catalogs: readonly Catalog[], out: string, format?: EntryFormat): WriteResult {
  const wanted = new Map(
    catalogs.flatMap((catalog) => {
      const prefix = catalogs.length > 1 ? `${safeFileName(catalog.info.id)}/` : '';
      return catalogFolderFiles(catalog, format).map(
        ({ path, content }) => [prefix + path, content] as const,
      );
    }),
  );
  const ledgerFile = join(out, LEDGER);
  const ledger = new Map(
    existsSync(ledgerFile) ? Object.entries(readYamlFile(ledgerFile, ledgerSchema)) : [],
  );
  const result: WriteResult = { written: 0, removed: 0, kept: [] };
  const keep = (path: string, message: string): void => {
    result.kept.push({ file: join(out, path), message });
  };

  const keptSubjects = new Set<string>();
  for (const [path, hash] of [...ledger].filter(([path]) => !wanted.has(path))) {
    const onDisk = hashOnDisk(join(out, path));
    if (onDisk === hash || onDisk === undefined) {
      rmSync(join(out, path), { force: true });
      ledger.delete(path);
      result.removed++;
    } else {
      keep(path, 'It was edited, so it is kept, although this import does not write it.');
      keptSubjects.add(subjectOf(path));
    }
  }

  for (const [path, content] of wanted) {
    const hash = hashOf(content);
    const onDisk = hashOnDisk(join(out, path));
    // An import that was interrupted left its files out of the ledger.
    if (onDisk === hash) ledger.set(path, hash);
    if (onDisk === hash || keptSubjects.has(subjectOf(path))) continue;
    if (onDisk === undefined || onDisk === ledger.get(path)) {
      replaceFile(join(out, path), content);
      ledger.set(path, hash);
      result.written++;
    } else
      keep(path, ledger.has(path) ? 'It was edited since the last import.' : 'Stackdex did not write it.');
  }
  replaceFile(ledgerFile, `${JSON.stringify(Object.fromEntries([...ledger].sort()), null, 2)}\n`);
  return result;
}
