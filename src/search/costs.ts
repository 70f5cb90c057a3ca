// The whole ranking in one table. A match's cost is the sum of what applies to it, and the cheapest comes first.
import type { EntryKind } from '../catalog/vocabulary.ts';

/** The query, taken whole. The negative ones outweigh everything below. */
export const WHOLE = {
  path: -100,
  name: -80,
  /** `gatewayIp` for `gateway_ip`, or `vpc_subnet` for `huaweicloud_vpc_subnet`. */
  nameInOtherStyle: -60,
  typo: -40,
  typoInOtherStyle: -30,
  /** A typo in a short query that may also be the start of a longer name. */
  doubtfulTypo: 2.5,
  /** A path that is right once its second part is taken for a label, which may instead be a misspelt field. */
  address: 5,
};

/** One term against one name. */
export const TERM = {
  word: 0,
  /** `nodepool` for `node_pool`. */
  joinedWords: 0.3,
  prefix: 0.8,
  typo: 2.4,
  insideWord: 4,
  /** It matches the entry's service and none of the path. */
  service: 0.7,
};

/** What the query leaves out of a row. */
export const UNMATCHED = {
  fieldWord: 1.6,
  entryWord: 1,
  /** The query names no part of the entry, however long its name is. */
  wholeEntry: 0.95,
  /** A word of an enclosing field that the query names in part. */
  parentWord: 0.3,
  /** For each name whose words the query has in another order. */
  order: 0.15,
};

/** Small enough to settle ties only. */
export const TIE = {
  level: 0.08,
  output: 0.004,
  deprecated: 0.002,
  /** For each doubling of the rows with a name, when only the name matches. A common one would hide the rest. */
  commonName: 0.08,
  /** For each letter of the entry's name. */
  letter: 0.00001,
};

export const KIND: Record<EntryKind, number> = {
  element: 0,
  'data-source': 0.01,
  ephemeral: 0.02,
  provider: 0.02,
  function: 0.02,
  operation: 0.03,
  structure: 0.25,
};

export const OTHER_KIND_THAN_ASKED = 10;
export const GENERATED_STRUCTURE = 2;

export const PROSE = {
  entry: 20,
  field: 22,
  /** At most, for a match that comes late in the text. */
  lateness: 1.5,
  /** For each word of the row's name: a security group is more basic than a security group rule. */
  nameWord: 0.1,
};

/** Below this cost, a match has no misspelt word and leaves little out. */
export const GOOD_MATCH = TERM.typo;
