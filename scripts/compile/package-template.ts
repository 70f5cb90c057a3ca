import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { compile, type JSONSchema } from 'json-schema-to-typescript';
import { schemaFile, TEMPLATE_FOLDER } from '../publish/package/layout.ts';
import { modelSchemas, wholeModelSchema } from '../publish/package/model-schemas.ts';
import { writeLibraryTypes } from './library-types.ts';

function write(path: string, content: string): void {
  const file = join(TEMPLATE_FOLDER, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

function modelTypes(): Promise<string> {
  return compile(wholeModelSchema() as JSONSchema, 'Model', {
    bannerComment: '// Generated from the model of Stackdex.',
    ignoreMinAndMaxItems: true,
  });
}

async function bundleLookUp(format: 'cjs' | 'esm', name: string): Promise<void> {
  const outfile = join(TEMPLATE_FOLDER, name);
  await build({
    entryPoints: ['scripts/publish/package/look-up.ts'],
    outfile,
    format,
    bundle: true,
    target: 'es2020',
  });
}

/** Writes the parts of a JSON package that no catalog changes, and the library's types, which share the model's. */
export async function compilePackageParts(): Promise<void> {
  cpSync('scripts/publish/package/template', TEMPLATE_FOLDER, { recursive: true });
  for (const [name, schema] of Object.entries(modelSchemas())) {
    write(schemaFile(name), `${JSON.stringify(schema, null, 2)}\n`);
  }
  const [types] = await Promise.all([
    modelTypes(),
    bundleLookUp('cjs', 'look-up.js'),
    bundleLookUp('esm', 'look-up.mjs'),
  ]);
  write('model.d.ts', types);
  writeLibraryTypes(types);
}
