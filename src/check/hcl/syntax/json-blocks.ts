import { type Attribute, type Block, type Body, type Expression, type Name, stringOf } from './tree.ts';

function propertiesOf(value: Expression): Attribute[] {
  if (value.kind === 'tuple') return value.items.flatMap(propertiesOf);
  if (value.kind !== 'object') return [];
  return value.items
    .map(({ key, value }) => {
      const name = { from: key.from, to: key.to, text: stringOf(key) ?? '' };
      return { from: key.from, to: value.to, name, value };
    })
    .filter(({ name }) => name.text !== '//');
}

export function jsonBody(value: Expression): Body {
  return { from: value.from, to: value.to, attributes: propertiesOf(value), blocks: [], json: true };
}

/** Undefined when the value does not have the shape of blocks. */
function jsonBlocks(type: Name, labels: Name[], value: Expression, labelCount: number): Block[] | undefined {
  if (value.kind === 'literal' && value.value === null) return [];
  const objects = value.kind === 'tuple' ? value.items : [value];
  if (objects.some(({ kind }) => kind !== 'object')) return undefined;
  if (labels.length === labelCount) {
    return objects.map((object) => ({
      from: object.from,
      to: object.to,
      type,
      labels,
      body: jsonBody(object),
    }));
  }
  const nested = propertiesOf(value).map((label) =>
    jsonBlocks(type, [...labels, label.name], label.value, labelCount),
  );
  return nested.includes(undefined) ? undefined : (nested.flat() as Block[]);
}

/** Turns into blocks the JSON properties for which `labelCountOf` has an answer. Native syntax is left as it is. */
export function withBlocks(body: Body, labelCountOf: (attribute: Attribute) => number | undefined): Body {
  if (!body.json) return body;
  const attributes: Attribute[] = [];
  const blocks = body.attributes.flatMap((attribute) => {
    const labelCount = labelCountOf(attribute);
    const found =
      labelCount === undefined ? undefined : jsonBlocks(attribute.name, [], attribute.value, labelCount);
    if (!found) attributes.push(attribute);
    return found ?? [];
  });
  return { ...body, attributes, blocks: [...body.blocks, ...blocks] };
}
