import { openApiImporter } from '../../../scripts/import/openapi/importer.ts';
import { importFiles } from '../definitions/imported.ts';

export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const json = (schema, more = {}) => ({ content: { 'application/json': { schema, ...more } } });
export const text = { type: 'string' };

export const description = (parts) =>
  JSON.stringify({ openapi: '3.1.0', info: { title: 'Shop', version: '1' }, ...parts });

export const importApi = (parts) => importFiles(openApiImporter, { 'api.json': description(parts) });
export const importSchemas = (schemas) => importApi({ components: { schemas } });
