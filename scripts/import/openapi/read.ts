import { isDeepStrictEqual } from 'node:util';
import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { collectProblems } from '../../files/collect-problems.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { folderOf } from '../definitions/local-file.ts';
import { at, type Place, problemAt, textAt } from '../definitions/place.ts';
import { languageOf } from '../definitions/prose.ts';
import type { ImportReport, ImportResult, Source } from '../importer.ts';
import { catalogInfo, overviewGuides } from './info.ts';
import { listOperations, operationEntries } from './operations.ts';
import { looksLikeOpenApi } from './recognize.ts';
import { References } from './references.ts';
import { Shapes } from './schema/shapes.ts';
import { structureEntries } from './structures.ts';
import { WORDS } from './words.ts';

export function readOpenApi(sources: readonly Source[]): ImportResult {
  const report: ImportReport = { read: [], skipped: [], disagreements: [], counts: {} };
  const problems: Problem[] = [];
  const catalogs = sources.flatMap(
    (source) => collectProblems(problems, () => readSource(source, report)) ?? [],
  );
  if (problems.length > 0) throw new InputError(problems);
  return { catalogs, report: { ...report, read: [...new Set(report.read)] } };
}

function versionProblem(root: Place): Problem | undefined {
  if (at(root, 'swagger').value !== undefined) {
    return problemAt(
      at(root, 'swagger'),
      'This is Swagger 2, and only OpenAPI 3.0 and 3.1 can be imported.',
      'Convert it to OpenAPI 3 first, for example with swagger2openapi.',
    );
  }
  const version = textAt(root, 'openapi');
  if (version === undefined)
    return { file: root.document.file, message: 'It has no "openapi" key at the top level.' };
  return /^3(?:\.|$)/.test(version)
    ? undefined
    : problemAt(at(root, 'openapi'), `Expected version 3.0 or 3.1, found "${version}".`);
}

/** A file that cannot be imported is skipped when another can, and is an error otherwise. */
function descriptionsIn({ path, files }: Source, references: References): Place[] {
  const roots: Place[] = [];
  const unreadable: Problem[] = [];
  const unusable: Problem[] = [];
  for (const file of files.filter((file) => file === path || looksLikeOpenApi(file))) {
    const root = collectProblems(unreadable, () => references.open(file));
    if (!root) continue;
    const twin = roots.find(({ value }) => isDeepStrictEqual(value, root.value));
    const problem = twin
      ? { file, message: `It says the same as ${twin.document.file}.` }
      : versionProblem(root);
    if (problem) unusable.push(problem);
    else roots.push(root);
  }
  if (unreadable.length > 0) throw new InputError(unreadable);
  if (roots.length === 0) {
    throw new InputError(
      unusable.length > 0 ? unusable : { file: path, message: 'It holds no OpenAPI description.' },
    );
  }
  references.report.skipped.push(...unusable);
  references.report.read.push(...roots.map(({ document }) => document.file));
  return roots;
}

function readSource(source: Source, report: ImportReport): Catalog {
  const references = new References(folderOf(source), report);
  const roots = descriptionsIn(source, references);
  const operations = roots.flatMap((root) => listOperations(root, references));
  const language = languageOf([
    ...roots.map((root) => textAt(at(root, 'info'), 'description')),
    ...operations.map(({ place }) => textAt(place, 'summary') ?? textAt(place, 'description')),
  ]);
  const api = { references, language, shapes: new Shapes(references, WORDS[language]) };
  for (const root of roots) api.shapes.names.declare(root, references);
  const entries = [...operationEntries(operations, api), ...structureEntries(api)];
  if (entries.length === 0) {
    throw new InputError([
      ...report.skipped,
      { file: source.path, message: 'It describes no operation and no schema.' },
    ]);
  }
  return {
    info: catalogInfo(source.name, roots, language),
    entries,
    guides: overviewGuides(roots, api),
    stacks: [],
  };
}
