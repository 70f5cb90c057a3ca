import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { InputError, type Problem } from '../../files/problem.ts';
import { at, type Place, problemAt, textAt } from '../definitions/place.ts';
import { languageOf } from '../definitions/prose.ts';
import type { ImportReport, ImportResult, Source } from '../importer.ts';
import { typeEntries } from './entries.ts';
import { type DefinitionsFile, openFiles } from './files.ts';
import { catalogInfo } from './info.ts';
import { Library } from './library.ts';

/** Each source is a catalog, and its types may derive from those of any other. */
export function readTosca(sources: readonly Source[]): ImportResult {
  const report: ImportReport = { read: [], skipped: [], disagreements: [], counts: {} };
  const files = openFiles(sources, report);
  const library = new Library(
    files.filter(({ root }) => !laterVersion(root)),
    report,
  );
  const problems: Problem[] = [];
  const catalogs: Catalog[] = [];

  for (const source of sources) {
    const own = files.filter((file) => file.source === source);
    const reasons = new Map(own.map((file) => [file, reasonToSkip(file, library)]));
    const used = own.filter((file) => !reasons.get(file));
    const skipped = [...reasons.values()].filter((reason) => reason !== undefined);
    const types = library.typesOf(source);
    if (types.length === 0) {
      problems.push(
        ...(skipped.length > 0 ? skipped : [{ file: source.path, message: 'It defines no TOSCA types.' }]),
      );
      continue;
    }
    const language = languageOf(types.map(({ place }) => textAt(place, 'description')));
    const { entries, missing } = typeEntries(types, library, language);
    catalogs.push({ info: catalogInfo(source.name, used, language), entries, guides: [], stacks: [] });
    report.read.push(...used.map(({ root }) => root.document.file));
    report.skipped.push(...skipped, ...missingTypes(missing));
  }
  if (problems.length > 0) throw new InputError([...problems, ...report.skipped]);
  return { catalogs, report };
}

function laterVersion(root: Place): Problem | undefined {
  const version = textAt(root, 'tosca_definitions_version') ?? '';
  if (!/^tosca_[2-9]/.test(version)) return undefined;
  return problemAt(
    at(root, 'tosca_definitions_version'),
    `Only TOSCA 1.x can be imported, and this is "${version}".`,
  );
}

function reasonToSkip(file: DefinitionsFile, library: Library): Problem | undefined {
  const topology = at(file.root, 'topology_template');
  if (topology.value === undefined || library.definesTypes(file)) return laterVersion(file.root);
  return problemAt(
    topology,
    'This is an OASIS TOSCA service template that defines no types. Checking service templates is out of scope.',
    'Give the files that define node_types or data_types.',
  );
}

/** Each name is reported once, where it is first used. */
function missingTypes(references: Place[]): Problem[] {
  const first = new Map<string, Place>();
  for (const reference of references) {
    const name = String(reference.value).trim();
    if (!first.has(name)) first.set(name, reference);
  }
  return [...first].map(([name, reference]) =>
    problemAt(
      reference,
      `The type "${name}" has no definition, so entries that need it are partial.`,
      'Add the folder that defines it as another source.',
    ),
  );
}
