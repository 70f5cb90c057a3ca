import type { Catalog } from '../../../src/catalog/model/catalog.ts';
import { catalogTitle, LICENCE_FILE } from './package-texts.ts';

export interface PackageSettings {
  name: string;
  version: string;
}

/** The package's `package.json`. */
export function manifest(catalogs: readonly Catalog[], { name, version }: PackageSettings): object {
  return {
    name,
    version,
    description: `${catalogs.map(({ info }) => catalogTitle(info)).join(', ')}: the reference as typed JSON`,
    keywords: ['stackdex', ...catalogs.map(({ info }) => info.id)],
    license: `SEE LICENSE IN ${LICENCE_FILE}`,
    type: 'commonjs',
    main: './index.js',
    types: './index.d.ts',
    exports: {
      // Bundlers match "module", and Node does not.
      '.': { types: './index.d.ts', module: './bundler.mjs', default: './index.js' },
      './*': './*',
    },
    sideEffects: false,
    files: ['*.json', '*.js', '*.mjs', '*.d.ts', LICENCE_FILE, 'catalogs', 'schema', 'search'],
  };
}
