import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { posix } from 'node:path';

// Importing it as a module would first scan its 9 MB for export names.
const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');

const LIBRARY = 'scripts/library.ts';
const TYPES_FOLDER = 'lib/types';
const MODEL_FILE = 'model.ts';
const ZOD_MODEL = /^src\/catalog\/model\/|\/index-model\.ts$/;
/** The one type of the model that no zod schema describes. */
const CATALOG_TYPE =
  'export interface Catalog { info: CatalogInfo; entries: Entry[]; guides: Guide[]; stacks: Stack[] }\n';

function write(source: string, declarations: string): void {
  const file = posix.join(TYPES_FOLDER, source.replace(/\.ts$/, '.d.ts'));
  mkdirSync(posix.dirname(file), { recursive: true });
  writeFileSync(file, declarations);
}

function declarationsOf(fileName: string): string {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(fileName, 'utf8'), {
    fileName,
  });
  // Elsewhere, a value whose type would need inferring is one that the library does not export.
  const fault = fileName === LIBRARY ? diagnostics[0] : undefined;
  if (fault) throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`);
  return outputText;
}

/** Declares the library and the files that its types reach. Plain model types stand in for zod's, so users need no zod. */
export function writeLibraryTypes(modelTypes: string): void {
  write(MODEL_FILE, modelTypes + CATALOG_TYPE);
  const sources = new Set([LIBRARY]);
  for (const source of sources) {
    const folder = posix.dirname(source);
    const declarations = declarationsOf(source).replace(/(?<=from ['"])\.[^'"]+\.ts/g, (specifier) => {
      const imported = posix.join(folder, specifier);
      if (!ZOD_MODEL.test(imported)) sources.add(imported);
      const target = ZOD_MODEL.test(imported) ? MODEL_FILE : imported;
      return `./${posix.relative(folder, target).replace(/\.ts$/, '.js')}`;
    });
    write(source, declarations);
  }
}
