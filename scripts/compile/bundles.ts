import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';

const WASM_FILES = [
  'web-tree-sitter/web-tree-sitter.wasm',
  '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
];

export function copyWasm(): void {
  const { resolve } = createRequire(import.meta.url);
  for (const file of WASM_FILES) cpSync(resolve(file), `lib/wasm/${basename(file)}`);
}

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
    loader: { '.wasm': 'binary' },
    // web-tree-sitter names these for Node, on a path that a browser never takes.
    external: ['fs/promises', 'module'],
    logOverride: { 'empty-import-meta': 'silent' },
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}
