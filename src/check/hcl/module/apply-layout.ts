import type { Reporter } from '../../reporter.ts';
import { reportUnknownName } from '../../unknown-name.ts';
import { quote } from '../../wording.ts';
import { withBlocks } from '../syntax/json-blocks.ts';
import { type Attribute, type Block, type Body, headerOf, type Name } from '../syntax/tree.ts';
import { type Layout, own } from './layouts.ts';

/**
 * Reports what a block of the language may not hold, and gives the body without it and with JSON's blocks
 * found. What an open layout does not name is kept as it is. `owner` is the block's type, and a file has none.
 */
export function applyLayout(given: Body, layout: Layout, reporter: Reporter, owner?: string): Body {
  const body = withBlocks(given, ({ name }) => {
    const inner = own(layout.blocks, name.text);
    return inner && (inner.labels?.length ?? 0);
  });
  const attributes = withoutRepeats(body.attributes, reporter).filter(({ name }) => {
    const allowed =
      own(layout.arguments, name.text) !== undefined ||
      (layout.open && (!body.json || !own(layout.blocks, name.text)));
    if (!allowed) reportStranger(name, 'argument', layout, owner, reporter);
    return allowed;
  });
  const blocks: Block[] = [];
  for (const block of body.blocks) {
    const type = block.type.text;
    const inner = own(layout.blocks, type);
    if (!inner) {
      if (layout.open && own(layout.arguments, type) === undefined) blocks.push(block);
      else reportStranger(block.type, 'block', layout, owner, reporter);
    } else if (hasLabels(block, inner.labels ?? [], reporter)) {
      if (inner.single && blocks.findLast((earlier) => earlier.type.text === type))
        reporter.error('duplicate', block.type, `${ownerName(owner)} can hold only one ${type} block.`);
      blocks.push({ ...block, body: applyLayout(block.body, inner, reporter, type) });
    }
  }
  return { ...body, attributes, blocks };
}

function ownerName(type: string | undefined): string {
  return type === undefined ? 'A Terraform file' : `${/^[aeio]/.test(type) ? 'An' : 'A'} ${type} block`;
}

export function withoutRepeats(attributes: readonly Attribute[], reporter: Reporter): readonly Attribute[] {
  if (attributes.length < 2) return attributes;
  const first = new Map<string, Attribute>();
  for (const attribute of attributes) {
    const { name } = attribute;
    const earlier = first.get(name.text);
    if (!earlier) first.set(name.text, attribute);
    else
      reporter.error(
        'duplicate',
        name,
        `${quote(name.text)} is already set on line ${reporter.position(earlier.from).line}.`,
      );
  }
  return [...first.values()];
}

export function hasLabels(block: Block, labels: readonly string[], reporter: Reporter): boolean {
  if (block.labels.length === labels.length) return true;
  const expected = [block.type.text, ...labels.map((label) => `"${label.toUpperCase()}"`), '{'].join(' ');
  const message = `This block has too ${block.labels.length < labels.length ? 'few' : 'many'} labels. It must start ${expected}`;
  reporter.error('block-labels', headerOf(block), message, { expected });
  return false;
}

export function wrongFormMessage(name: string, isBlock: boolean): string {
  return isBlock
    ? `${quote(name)} is a block. Write ${name} { … }, with no =.`
    : `${quote(name)} is an argument. Write ${name} = ….`;
}

function reportStranger(
  name: Name,
  noun: 'argument' | 'block',
  layout: Layout,
  owner: string | undefined,
  reporter: Reporter,
): void {
  const [same, other] =
    noun === 'block' ? [layout.blocks, layout.arguments] : [layout.arguments, layout.blocks];
  if (own<unknown>(other, name.text) !== undefined) {
    const isJson = reporter.file.path.endsWith('.json');
    const message = isJson
      ? `${quote(name.text)} must be an object, with a level for each of its labels.`
      : wrongFormMessage(name.text, noun === 'argument');
    reporter.error('block-or-argument', name, message);
    return;
  }
  const message = `${ownerName(owner)} has no ${noun} ${quote(name.text)}.`;
  const unknownName = {
    rule: 'unknown-field',
    name: name.text,
    span: name,
    candidates: Object.keys({ ...same, ...other }),
    meant: name.text === 'var' && own(layout.blocks, 'variable') ? 'variable' : undefined,
    message,
  };
  reportUnknownName(reporter, unknownName);
}
