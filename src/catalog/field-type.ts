export const TYPE_PATTERN = /^(?:(?:list|set|map)\()*(?:string|integer|number|boolean|object|any)\)*$/;

export type Collection = 'list' | 'set' | 'map';
export type ItemType = 'string' | 'integer' | 'number' | 'boolean' | 'object' | 'any';

export interface ParsedType {
  /** Outermost first: `list(map(string))` gives `['list', 'map']`. */
  collections: readonly Collection[];
  item: ItemType;
}

/** A catalog has a few dozen types, and asks for them hundreds of thousands of times. */
const parsedTypes = new Map<string, Readonly<ParsedType>>();

/** An unknown type reads as `any`, which accepts every value. */
export function parseType(type = 'any'): Readonly<ParsedType> {
  let parsed = parsedTypes.get(type);
  if (!parsed) {
    const words = type.replaceAll(')', '').split('(');
    parsed = { item: words.pop() as ItemType, collections: words as Collection[] };
    parsedTypes.set(type, parsed);
  }
  return parsed;
}

export function formatType({ collections, item }: ParsedType): string {
  return collections.reduceRight<string>((inner, collection) => `${collection}(${inner})`, item);
}
