const SCALARS = new Map(
  Object.entries({
    string: 'string 字符串 str ip password secret uuid',
    integer: 'integer int long short int32 int64 整型 整数',
    number: 'number float double decimal bigdecimal',
    boolean: 'boolean bool 布尔',
    object: 'object json 对象',
    'map(any)': 'dict map dictionary',
    'list(any)': 'array list 数组 列表',
  }).flatMap(([type, words]) => words.split(' ').map((word) => [word, type] as const)),
);
const MAX_LENGTH = 200;

export interface NamedType {
  /** Undefined when the text allows several types. */
  type?: string;
  /** The innermost word, where it says more than the type: `ip`, or the name of a structure. */
  name?: string;
}

/** The model's type for a reference's wording: `X数组`, `Array of X objects`, `Map<String,X>`. */
export function readTypeName(wording: string): NamedType {
  const text = wording
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/[.。]$/, '')
    .trim();
  if (text.length > MAX_LENGTH) return {};
  const [, ...listItems] =
    /^(?:(?:array|list) of (.+)|(?:array|list) ?[<[](.+)[>\]]|(.+?) ?(?:数组|列表|\[\])|(.+) (?:array|list))$/i.exec(
      text,
    ) ?? [];
  const listItem = listItems.find(Boolean);
  const mapItem = /^map ?< ?\w+ ?, ?(.+)>$/i.exec(text)?.[1];
  const item = listItem ?? mapItem;
  if (item) {
    const { type = 'any', name } = readTypeName(item);
    return { type: `${listItem ? 'list' : 'map'}(${type})`, name };
  }
  const word = text.toLowerCase();
  const type = SCALARS.get(word) ?? SCALARS.get(word.replace(/s$/, ''));
  if (type) return /^(?:ip|password|secret|uuid)$/.test(word) ? { type, name: word } : { type };
  const [, name, suffix] = /^([A-Za-z][\w.:-]*)( objects?)?$/i.exec(text) ?? [];
  return { type: suffix ? 'object' : undefined, name };
}
