import { publishedHashes } from '../support/catalog-files.ts';
import { temporaryFolder } from '../support/folders.ts';
import { buildSite } from '../support/site.ts';

export const coldHashes = (...args) => publishedHashes(buildSite(args, temporaryFolder()).out);
