import { sourceAt } from '../../../scripts/import/locate-sources.ts';
import { terraformImporter } from '../../../scripts/import/terraform/importer.ts';
import { findField } from '../../../src/catalog/lookup.ts';
import { catalogInfoSchema, guideSchema } from '../../../src/catalog/model/catalog.ts';
import { entrySchema } from '../../../src/catalog/model/entry.ts';
import { viewOf } from '../../../src/catalog/view.ts';
import { temporaryFolder } from '../../support/folders.ts';

export const optional = (type = 'string', more = {}) => ({ type, optional: true, ...more });
export const required = (type = 'string') => ({ type, required: true });
export const computed = (type = 'string') => ({ type, computed: true });
export const sdkId = optional('string', { computed: true });

export const body = (attributes = {}, blockTypes = {}) => ({ attributes, block_types: blockTypes });
export const listBlock = (attributes = {}, blockTypes = {}) => ({
  nesting_mode: 'list',
  block: body(attributes, blockTypes),
});

const holders = (blocks) =>
  Object.fromEntries(Object.entries(blocks).map(([name, block]) => [name, { block }]));

/** A schema file for the made-up provider `acme`. */
export function schemaJson(resources, { dataSources = {}, ...rest } = {}) {
  const acme = { resource_schemas: holders(resources), data_source_schemas: holders(dataSources), ...rest };
  return JSON.stringify({
    format_version: '1.0',
    provider_schemas: { 'registry.terraform.io/example/acme': acme },
  });
}

/** Imports the paths, and checks that the result obeys the model. */
export async function importPaths(...paths) {
  const { catalogs, report } = await terraformImporter.read(paths.map((path) => sourceAt(path)));
  for (const { info, entries, guides } of catalogs) {
    catalogInfoSchema.parse(info);
    for (const entry of entries) entrySchema.parse(entry);
    for (const guide of guides) guideSchema.parse(guide);
  }
  const [catalog] = catalogs;
  const view = viewOf(catalog);
  const entry = (name, kind = 'element') => view.get(kind, name);
  const field = (name, path, kind = 'element') =>
    findField(view, entry(name, kind).fields, path) ?? findField(view, entry(name, kind).outputs, path);
  return { catalogs, catalog, report, entry, field };
}

export const importFiles = (files) => importPaths(temporaryFolder(files));

/** Imports the page of `acme_box`, with its schema if a block is given. */
export async function importPage(markdown, block) {
  const result = await importFiles({
    'docs/resources/box.md': `# acme_box\n\n${markdown}`,
    ...(block && { 'schema.json': schemaJson({ acme_box: block }) }),
  });
  const field = (path) => result.field('acme_box', path);
  return { ...result, entry: result.entry('acme_box'), field, text: (path) => field(path).description?.en };
}

/** Pages are written with `'` for a backtick, which keeps them readable inside template strings. */
export const md = (strings, ...values) => String.raw(strings, ...values).replaceAll("'", '`');
