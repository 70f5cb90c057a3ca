import { fileStart } from '../../files/file-start.ts';

/** The version must be the first key, but a long licence may stand above it. */
const START_BYTES = 32_768;

export function looksLikeTosca(file: string): boolean {
  return (
    /\.(?:ya?ml|tosca)$/i.test(file) &&
    /^[{\s]{0,8}["']?tosca_definitions_version["']?\s*:/m.test(fileStart(file, START_BYTES))
  );
}
