import { basename } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { globSync } from 'tinyglobby';

/** To import one of Node's own modules loads all that it offers, such as web streams. To require it does not. */
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'builtin' } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
  },
};

/** Bundled, because loading hundreds of small modules would take longer than most commands do. */
export async function bundleNodeCode(): Promise<string[]> {
  const others = globSync(['scripts/library.ts', 'scripts/**/*.worker.ts']);
  const { metafile } = await build({
    entryPoints: [
      { in: 'scripts/cli/main.ts', out: 'cli' },
      ...others.map((file) => ({ in: file, out: basename(file, '.ts') })),
    ],
    outdir: 'lib',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
    target: 'node20',
    // Less text to scan at each start. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    // Its Node build reads process.env for every token.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    external: ['pagefind', 'satteri'],
    plugins: [requireBuiltins],
    // CommonJS dependencies call `require` for Node's own modules.
    banner: {
      js: "#!/usr/bin/env node\nconst require = process.getBuiltinModule('module').createRequire(import.meta.url);",
    },
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** Classic scripts, because modules do not run from file://. */
export async function bundleBrowserCode(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: globSync('src/client/entries/*.{ts,css}'),
    outdir: 'lib/assets',
    bundle: true,
    minify: true,
    format: 'iife',
    target: ['chrome120', 'firefox121', 'safari17'],
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
