import { blueprintEngine } from '../editor/blueprint/engine.ts';

globalThis.stackdexEngines = { ...globalThis.stackdexEngines, aos: blueprintEngine };
