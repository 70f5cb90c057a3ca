import { join, resolve } from 'node:path';
import { collectProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { folderOf, localFile } from '../definitions/local-file.ts';
import {
  at,
  isMapping,
  itemsOf,
  membersOf,
  openRoot,
  type Place,
  problemAt,
  textAt,
} from '../definitions/place.ts';
import type { ImportReport, Source } from '../importer.ts';
import { looksLikeTosca } from './recognize.ts';

export interface DefinitionsFile {
  root: Place;
  source: Source;
  imports: { file: DefinitionsFile; prefix?: string }[];
}

/** An import is a path, a mapping with `file`, or (in 1.0) either of those under a name. */
function importsOf(root: Place): Place[] {
  const list = at(root, 'imports');
  const items = isMapping(list.value) ? membersOf(list).map(([, item]) => item) : itemsOf(list);
  return items.flatMap((item) =>
    isMapping(item.value) && !textAt(item, 'file') ? membersOf(item).map(([, named]) => named) : item,
  );
}

/** Opens each source's files, then whatever they import from the sources' folders. */
export function openFiles(sources: readonly Source[], report: ImportReport): DefinitionsFile[] {
  const folders = sources.map(folderOf);
  const files = new Map<string, DefinitionsFile>();
  const open = (path: string, source: Source): DefinitionsFile => {
    const file = files.get(resolve(path)) ?? { root: openRoot(path, report), source, imports: [] };
    files.set(resolve(path), file);
    return file;
  };
  const problems: Problem[] = [];
  for (const source of sources) {
    for (const path of source.files) {
      if (path === source.path || looksLikeTosca(path)) collectProblems(problems, () => open(path, source));
    }
  }
  if (problems.length > 0) throw new InputError(problems);

  for (const { root, source, imports } of files.values()) {
    for (const item of importsOf(root)) {
      // Yorc puts the names of its own libraries in angle brackets.
      const address = (textAt(item, 'file') ?? String(item.value)).replace(/^<(.*)>$/, '$1');
      const beside = localFile(address, root.document.file, folders);
      // Inside an archive (a CSAR), paths often start from its top folder.
      const fromTop = localFile(address.replace(/^\/(?!\/)/, ''), join(folderOf(source), 'top'), folders);
      const found = textAt(item, 'repository')
        ? { refusal: 'repositories are never contacted' }
        : ([beside, fromTop].find((candidate) => 'file' in candidate) ?? beside);
      if ('file' in found)
        imports.push({ file: open(found.file, source), prefix: textAt(item, 'namespace_prefix') });
      else report.skipped.push(problemAt(item, `"${address}" was not imported: ${found.refusal}.`));
    }
  }
  return [...files.values()];
}
