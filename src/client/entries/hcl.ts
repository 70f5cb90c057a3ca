import { hclEngine } from '../editor/hcl/engine.ts';

globalThis.stackdexEngines = { ...globalThis.stackdexEngines, terraform: hclEngine };
