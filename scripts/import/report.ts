/** The reason given for a file that its importer had no use for. */
export const UNRELATED_FILE = 'It is not part of the reference.';
