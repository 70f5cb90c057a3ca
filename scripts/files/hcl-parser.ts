import { readFileSync } from 'node:fs';
import { createHclParser, type HclParser } from '../../src/check/hcl/parser.ts';
import { installationPath } from './installation.ts';

let parser: Promise<HclParser> | undefined;

const wasm = (name: string): Uint8Array => readFileSync(installationPath('lib/wasm', `${name}.wasm`));

/** Every call gives the same parser. */
export function loadHclParser(): Promise<HclParser> {
  parser ??= createHclParser(wasm('web-tree-sitter'), wasm('tree-sitter-hcl'));
  return parser;
}
