import type { EntryKind } from '../../../catalog/vocabulary.ts';
import type { Reporter } from '../../reporter.ts';
import { quote } from '../../wording.ts';
import {
  type Attribute,
  attributeOf,
  type Block,
  type Body,
  blocksOf,
  headerOf,
  type Name,
  stringOf,
} from '../syntax/tree.ts';
import { baseName, isOverrideFile } from './file-paths.ts';
import type { Declaration, Module, SourceFile } from './module.ts';

const RESOURCE_KINDS = new Map<string, EntryKind>([
  ['resource', 'element'],
  ['data', 'data-source'],
  ['ephemeral', 'ephemeral'],
]);

const VALID_NAME = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u;
const RESERVED_VARIABLES = [
  'source',
  'version',
  'providers',
  'count',
  'for_each',
  'lifecycle',
  'depends_on',
  'locals',
  'provider',
];

export function declareBlocks(module: Module, { reporter, body }: SourceFile): void {
  const overrides = isOverrideFile(reporter.file.path);
  for (const block of body.blocks) {
    for (const declaration of declarationsOf(block, reporter)) {
      const earlier = module.declarations.get(declaration.address);
      if (earlier && overrides) override(module, earlier, declaration);
      else if (earlier) reportDuplicate(earlier, declaration);
      else {
        module.declarations.set(declaration.address, declaration);
        if (overrides) checkOverrideHasBase(module, declaration);
      }
    }
    if (block.type.text !== 'terraform') continue;
    for (const { name, value } of blocksOf(block.body, 'required_providers').flatMap(
      ({ body }) => body.attributes,
    )) {
      module.requirements.set(name.text, value);
    }
  }
}

function declarationsOf(block: Block, reporter: Reporter): Declaration[] {
  const keyword = block.type.text;
  if (keyword === 'locals') {
    for (const { type } of block.body.blocks)
      reporter.error('block-or-argument', type, `A local value needs an =, as in ${type.text} = { … }.`);
    return block.body.attributes.map((attribute) => ({
      address: `local.${attribute.name.text}`,
      reporter,
      name: attribute.name,
      block: { ...block, body: { ...block.body, attributes: [attribute], blocks: [] } },
    }));
  }
  const name = block.labels.at(-1);
  if (!name)
    return [{ address: `${keyword} ${reporter.file.path} ${block.from}`, reporter, block, name: block.type }];

  for (const label of block.labels) checkName(label, keyword, reporter);
  const prefix = keyword === 'resource' ? '' : `${keyword === 'variable' ? 'var' : keyword}.`;
  const alias = keyword === 'provider' ? stringOf(attributeOf(block.body, 'alias')?.value) : undefined;
  const address = prefix + block.labels.map(({ text }) => text).join('.') + (alias ? `.${alias}` : '');
  const kind = RESOURCE_KINDS.get(keyword);
  const declaration = {
    address,
    reporter,
    block,
    name,
    resource: kind && { kind, type: block.labels[0] as Name },
  };
  if (keyword !== 'check') return [declaration];
  return [...blocksOf(block.body, 'data').flatMap((data) => declarationsOf(data, reporter)), declaration];
}

function checkName(name: Name, keyword: string, reporter: Reporter): void {
  if (!VALID_NAME.test(name.text)) {
    const message = `${quote(name.text)} is not a valid name. It must start with a letter or _, and hold only letters, digits, _ and -.`;
    reporter.error('invalid-name', name, message, { found: name.text });
  } else if (keyword === 'variable' && RESERVED_VARIABLES.includes(name.text)) {
    reporter.error(
      'invalid-name',
      name,
      `A variable cannot be named ${quote(name.text)}, which means something else in a module block.`,
    );
  }
}

function reportDuplicate(earlier: Declaration, { address, reporter, name, block }: Declaration): void {
  const file = earlier.reporter === reporter ? '' : ` of ${baseName(earlier.reporter.file.path)}`;
  const message = `${quote(address)} is already declared on line ${earlier.reporter.position(earlier.name.from).line}${file}.`;
  reporter.error('duplicate', block.labels.length > 0 ? headerOf(block) : name, message, { found: address });
}

function checkOverrideHasBase(module: Module, { address, reporter, name, block }: Declaration): void {
  if (module.broken || address.includes(' ') || block.type.text === 'provider') return;
  reporter.error(
    'unknown-reference',
    name,
    `${quote(address)} is not declared in another file, so there is nothing to override.`,
  );
}

/** An argument replaces its namesake, and a block all of its type. Only `lifecycle` is merged. */
function override(module: Module, base: Declaration, { block, reporter }: Declaration): void {
  const nameOf = (item: Attribute | Block): string =>
    'name' in item ? item.name.text : ((item.type.text === 'dynamic' && item.labels[0]) || item.type).text;
  const merge = (under: Body, over: Body): Body => {
    const [lifecycle] = blocksOf(under, 'lifecycle');
    const blocks = over.blocks.map((item) =>
      lifecycle && item.type.text === 'lifecycle'
        ? { ...lifecycle, body: merge(lifecycle.body, item.body) }
        : item,
    );
    for (const item of [...over.attributes, ...over.blocks]) module.overridden.set(item, reporter);
    const replaced = new Set([...over.attributes, ...over.blocks].map(nameOf));
    const isKept = (item: Attribute | Block): boolean => !replaced.has(nameOf(item));
    return {
      ...under,
      attributes: [...under.attributes.filter(isKept), ...over.attributes],
      blocks: [...under.blocks.filter(isKept), ...blocks],
    };
  };
  base.block = { ...base.block, body: merge(base.block.body, block.body) };
}
