import { fileStart } from '../../files/file-start.ts';

/** The version must be the first key, but a long licence may stand above it. */
const START_BYTES = 32_768;

/** Libraries that are only ever imported often leave the version out. */
const DEFINITIONS =
  /^[{\s]{0,8}["']?tosca_definitions_version["']?\s*:|^(?:node|data|capability|relationship)_types:(?:\s*#.*$)*\s+[\w-]+\.[\w.-]+:/m;

export function looksLikeTosca(file: string): boolean {
  return /\.(?:ya?ml|tosca)$/i.test(file) && DEFINITIONS.test(fileStart(file, START_BYTES));
}
