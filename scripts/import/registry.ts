import { collectProblems } from '../files/collect-problems.ts';
import { InputError, type Problem } from '../files/problem.ts';
import { readText } from '../files/read-text.ts';
import type { Importer, Source } from './importer.ts';

/** By the value of `--from`. Each is loaded when first needed. */
const IMPORTERS = new Map<string, () => Promise<Importer>>([
  ['terraform', async () => (await import('./terraform/importer.ts')).terraformImporter],
  ['openapi', async () => (await import('./openapi/importer.ts')).openApiImporter],
  ['tosca', async () => (await import('./tosca/importer.ts')).toscaImporter],
  ['help-centre', async () => (await import('./help-centre/importer.ts')).helpCentreImporter],
]);

export const FORMATS = [...IMPORTERS.keys()];

export function checkFormat(from: string | undefined): void {
  if (from === undefined || IMPORTERS.has(from)) return;
  throw new InputError({
    message: `--from "${from}" is not a format.`,
    hint: `Formats: ${FORMATS.join(', ')}.`,
  });
}

async function recognizers(source: Source): Promise<Importer[]> {
  const matches: Importer[] = [];
  for (const load of IMPORTERS.values()) {
    const importer = await load();
    if (!importer.recognizes(source)) continue;
    // A provider's repository holds files of every kind.
    if (importer.format === 'terraform') return [importer];
    matches.push(importer);
  }
  // A blueprint saved beside AOS pages looks like TOSCA.
  const hasPages = matches.some(({ format }) => format === 'help-centre');
  return matches.filter(({ format }) => !hasPages || format !== 'tosca');
}

/** A file that cannot be read as text is the likely cause when nothing is recognised. */
async function unreadableFiles({ files }: Source): Promise<Problem[]> {
  const { isPageFile, readPageFile } = await import('./help-centre/page-file.ts');
  const problems: Problem[] = [];
  const texts = files.filter((file) => /\.(?:html?|md|txt|json|ya?ml|tosca)$/i.test(file));
  for (const file of texts.slice(0, 10)) {
    const read = isPageFile(file) ? readPageFile : readText;
    if (collectProblems(problems, () => read(file))?.trim() === '')
      problems.push({ file, message: 'The file is empty.' });
  }
  return problems;
}

export async function importerFor(source: Source, from: string | undefined): Promise<Importer> {
  const named = from === undefined ? undefined : IMPORTERS.get(from);
  if (named) return named();

  const [match, ...others] = await recognizers(source);
  if (match && others.length === 0) return match;
  const file = source.path;
  if (match) {
    const formats = [match, ...others].map(({ format }) => format).join(' or ');
    throw new InputError({ file, message: `It could be ${formats}.`, hint: 'Choose with --from.' });
  }
  const lacksInfo = source.files.some((path) => /[\\/](?:elements|structures)[\\/][^\\/]+\.yaml$/.test(path));
  const unknown = {
    file,
    message: source.files.length === 0 ? 'The folder is empty.' : 'It holds no reference in a known format.',
    hint: lacksInfo
      ? 'A catalog folder needs a catalog.yaml.'
      : `A source is a catalog folder, a built package, or one of these (see --from): ${FORMATS.join(', ')}.`,
  };
  throw new InputError([...(await unreadableFiles(source)), unknown]);
}
