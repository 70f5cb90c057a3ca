import { InputError } from '../files/problem.ts';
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

export async function importerFor(source: Source, from: string | undefined): Promise<Importer> {
  const named = from === undefined ? undefined : IMPORTERS.get(from);
  if (named) return named();

  const importers = await Promise.all([...IMPORTERS.values()].map((load) => load()));
  const [match, ...others] = importers.filter((importer) => importer.recognizes(source));
  if (match && others.length === 0) return match;
  if (match) {
    const formats = [match, ...others].map(({ format }) => format).join(' or ');
    throw new InputError({
      file: source.path,
      message: `It could be ${formats}.`,
      hint: 'Choose with --from.',
    });
  }
  throw new InputError({
    file: source.path,
    message: source.files.length === 0 ? 'The folder is empty.' : 'It holds no reference in a known format.',
    hint: `A source is a catalog folder, a built package, or one of these (see --from): ${FORMATS.join(', ')}.`,
  });
}
