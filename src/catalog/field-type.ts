export const TYPE_PATTERN = /^(?:(?:list|set|map)\()*(?:string|integer|number|boolean|object|any)\)*$/;

export type Collection = 'list' | 'set' | 'map';
export type ItemType = 'string' | 'integer' | 'number' | 'boolean' | 'object' | 'any';

export interface ParsedType {
  /** Outermost first: `list(map(string))` gives `['list', 'map']`. */
  collections: Collection[];
  item: ItemType;
}

/** An unknown type reads as `any`, which accepts every value. */
export function parseType(type: string | undefined): ParsedType {
  if (!type?.endsWith(')')) return { collections: [], item: (type ?? 'any') as ItemType };
  const words = type.replaceAll(')', '').split('(');
  const item = words.pop() as ItemType;
  return { collections: words as Collection[], item };
}

export function formatType({ collections, item }: ParsedType): string {
  return collections.reduceRight<string>((inner, collection) => `${collection}(${inner})`, item);
}
