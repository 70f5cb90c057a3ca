import { ANY, BOOL, NUMBER, STRING, type Type } from '../values/type.ts';

export interface Signature {
  parameters: Type[];
  /** The type of any further arguments. */
  rest?: Type;
  result: Type;
}

const TYPES: Record<string, Type> = {
  any: ANY,
  string: STRING,
  number: NUMBER,
  bool: BOOL,
  list: { kind: 'list', item: ANY },
  set: { kind: 'set', item: ANY },
  map: { kind: 'map', item: ANY },
  strings: { kind: 'list', item: STRING },
};

/** The built-in functions of Terraform and of OpenTofu, by signature. */
const FUNCTIONS: Record<string, string> = {
  '-> string': 'plantimestamp timestamp uuid',
  '...any -> any': 'merge',
  'any ...any -> any': 'coalesce coalescelist concat try',
  'any any ...any -> any': 'setproduct',
  'any -> any':
    'ephemeralasnull flatten keys nonsensitive one reverse sensitive sum tobool tonumber tostring values',
  'any -> bool': 'can issensitive',
  'any -> number': 'length',
  'any -> string': 'jsonencode yamlencode',
  'any -> list': 'tolist',
  'any -> set': 'toset',
  'any -> map': 'tomap',
  'any any -> any': 'contains convert index templatestring',
  'any number -> any': 'element parseint',
  'any number number -> any': 'slice',
  'any string ...any -> any': 'lookup',
  'number -> number': 'abs ceil floor signum',
  'number ...number -> number': 'max min',
  'number ...number -> list': 'range',
  'number number -> number': 'log pow',
  'number string -> string': 'indent',
  'string -> any': 'csvdecode jsondecode yamldecode',
  'string -> bool': 'fileexists',
  'string -> string': `abspath base64decode base64encode base64gunzip base64gzip base64sha256 base64sha512 basename chomp
    cidrnetmask dirname file filebase64 filebase64sha256 filebase64sha512 filemd5 filesha1 filesha256 filesha512
    lower md5 pathexpand sha1 sha256 sha512 strrev title trimspace upper urldecode urlencode`,
  'string ...any -> any': 'format formatlist',
  'string ...number -> any': 'bcrypt cidrsubnets',
  'string strings ...strings -> string': 'join',
  'string any -> any': 'templatefile',
  'string number -> string': 'cidrhost',
  'string number number -> string': 'cidrsubnet substr',
  'string string -> any': 'fileset regex regexall timecmp',
  'string string -> bool': 'cidrcontains endswith startswith strcontains',
  'string string -> string':
    'formatdate rsadecrypt textdecodebase64 textencodebase64 timeadd trim trimprefix trimsuffix uuidv5',
  'string string -> strings': 'split',
  'string string string -> string': 'replace',
  'strings -> strings': 'compact sort',
  'strings any -> any': 'zipmap',
  'list -> bool': 'alltrue anytrue',
  'list -> list': 'distinct',
  'list number -> list': 'chunklist',
  'list list list -> list': 'matchkeys',
  'set ...set -> set': 'setintersection setunion',
  'set set -> set': 'setsubtract',
  'map -> map': 'transpose',
};

function parseSignature(text: string): Signature {
  const words = text.split(' ');
  const typeOf = (word = ''): Type => TYPES[word.replace('...', '')] as Type;
  const all = words.slice(0, -2);
  const rest = all.at(-1)?.startsWith('...') ? typeOf(all.pop()) : undefined;
  return { parameters: all.map(typeOf), rest, result: typeOf(words.at(-1)) };
}

export const SIGNATURES: ReadonlyMap<string, Signature> = new Map(
  Object.entries(FUNCTIONS).flatMap(([signature, names]) =>
    names.split(/\s+/).map((name) => [name, parseSignature(signature)] as const),
  ),
);
