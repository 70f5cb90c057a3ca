import index from './index.json';
import loaders from './loaders.mjs';
import { createLookUp } from './look-up.mjs';

export { index };
export const { findEntry, findField } = createLookUp(
  index,
  async (row) => (await loaders[index.entries.indexOf(row)]()).default,
);
export default { index, findEntry, findField };
