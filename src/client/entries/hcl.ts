import grammar from '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm';
import { createHclParser } from '../../check/hcl/parser.ts';
import { hclEngine } from '../editor/hcl/engine.ts';

globalThis.stackdexEngines = {
  ...globalThis.stackdexEngines,
  terraform: createHclParser(runtime, grammar).then(hclEngine),
};
