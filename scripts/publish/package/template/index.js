const index = require('./index.json');
const { createLookUp } = require('./look-up.js');

const { findEntry, findField } = createLookUp(index, async ({ file }) => require(`./${file}`));

module.exports = { index, findEntry, findField };
