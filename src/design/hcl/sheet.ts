import { parseType } from '../../catalog/field-type.ts';
import type { Field } from '../../catalog/model/field.ts';
import type { CatalogView } from '../../catalog/view.ts';
import type { Place } from '../../check/fields/place.ts';
import type { TextEdit } from '../../check/finding.ts';
import { parseHcl } from '../../check/hcl/syntax/parse.ts';
import type { Block, Body, Span } from '../../check/hcl/syntax/tree.ts';
import { type Content, childAt, listOf, mapOf, type Path, scalar } from '../content.ts';
import { Refusal } from '../refusal.ts';
import type { DeclaredInput, DesignNode, Mention, NewInput, Sheet, SheetReader } from '../sheet.ts';
import { insertAt, joined, lineEnd, lineStart, linesAfter } from '../text/lines.ts';
import { BodyEditor } from './body-editor.ts';
import { addressOf, type Declarations, declarationsIn } from './declarations.ts';
import { blockLines, IDENTIFIER } from './render.ts';

const VARIABLE_TYPES: Record<string, string> = { integer: 'number', number: 'number', boolean: 'bool' };
const BEFORE_VARIABLES = ['terraform', 'provider', 'variable'];

const code = (source: string): Content => ({ kind: 'code', source });

class HclSheet implements Sheet {
  readonly text: string;
  readonly nodes: Map<string, DesignNode>;
  readonly mentions: Mention[];
  readonly inputs: Map<string, DeclaredInput>;
  readonly naming = { pattern: IDENTIFIER, separator: '_', longestInput: 64 };
  readonly referencesNeedDependencies = false;
  readonly idFor = addressOf;
  readonly #root: Body;
  readonly #editor: BodyEditor;

  constructor(text: string, root: Body, declarations: Declarations) {
    this.text = text;
    this.nodes = declarations.nodes;
    this.mentions = declarations.mentions;
    this.inputs = declarations.inputs;
    this.#root = root;
    this.#editor = new BodyEditor(text);
  }

  spell(name: string, { from }: Span): string {
    return this.text[from] === '"' ? `"${name}"` : name;
  }

  addNode({ catalog, entry }: Place, name: string, properties: Content): TextEdit[] {
    const { unit } = this.#editor;
    const lines = blockLines(
      `${entry.kind === 'element' ? 'resource' : 'data'} "${entry.name}" "${name}"`,
      properties,
      unit,
    );
    const { blocks } = this.#root;
    const source = catalog.info.providerSource;
    if (blocks.length === 0 && source !== undefined) {
      const requirement = mapOf(
        [[entry.name.split('_')[0] as string, mapOf([['source', scalar(source)]])]],
        true,
      );
      lines.unshift(...blockLines('terraform', mapOf([['required_providers', requirement]]), unit), '');
    }
    return this.#addBlock(blocks.findLast(({ type }) => type.text !== 'output') ?? blocks.at(-1), lines);
  }

  copyNode({ span, nameSpan }: DesignNode, name: string): TextEdit[] {
    const { text } = this;
    const copy =
      text.slice(lineStart(text, span.from), nameSpan.from) +
      this.spell(name, nameSpan) +
      text.slice(nameSpan.to, lineEnd(text, span.to));
    return [linesAfter(text, span.to, ['', copy])];
  }

  removeNode({ span }: DesignNode): TextEdit[] {
    return [this.#editor.removeWhole(span)];
  }

  put(node: DesignNode, path: Path, content: Content): TextEdit[] {
    return this.#editor.put(this.#bodyOf(node), path, content);
  }

  remove(node: DesignNode, path: Path): TextEdit[] {
    return this.#editor.remove(this.#bodyOf(node), path);
  }

  referenceTo({ id, name, properties, place }: DesignNode, field: Field): Content {
    if (childAt(properties, 'for_each')) throw new Refusal('repeated', name);
    const hasName = [...(place?.entry.fields ?? []), ...(place?.entry.outputs ?? [])].some(
      (each) => each.name === 'name',
    );
    const output = field.referencesOutput ?? (hasName && field.name.endsWith('name') ? 'name' : 'id');
    return { kind: 'reference', node: childAt(properties, 'count') ? `${id}[0]` : id, output };
  }

  addDependency(node: DesignNode, target: DesignNode): TextEdit[] {
    if (!childAt(node.properties, 'depends_on'))
      return this.put(node, ['depends_on'], listOf([code(target.id)]));
    return this.put(node, ['depends_on', Number.MAX_SAFE_INTEGER], code(target.id));
  }

  removeMention({ owner, path }: Mention): TextEdit[] {
    const node = this.nodes.get(owner ?? '');
    if (!node) return [this.#editor.removeWhole(this.#root.blocks[path[0] as number] as Block)];
    const list = childAt(node.properties, 'depends_on');
    return this.remove(node, list?.kind === 'list' && list.items.length > 1 ? path : ['depends_on']);
  }

  addInput({ name, description, field, isSecret }: NewInput): TextEdit[] {
    const body = mapOf([
      ['type', code(VARIABLE_TYPES[parseType(field.type).item] ?? 'string')],
      ['description', scalar(description)],
      ['sensitive', isSecret ? scalar(true) : undefined],
    ]);
    const { blocks } = this.#root;
    const after = blocks.findLast(({ type }) => BEFORE_VARIABLES.includes(type.text)) ?? blocks.at(-1);
    return this.#addBlock(after, blockLines(`variable "${name}"`, body, this.#editor.unit));
  }

  removeInput(name: string): TextEdit[] {
    const declarations = this.#root.blocks.filter(
      ({ type, labels }) => type.text === 'variable' && labels[0]?.text === name,
    );
    return declarations.map((block) => this.#editor.removeWhole(block));
  }

  #bodyOf({ span }: DesignNode): Body {
    return (this.#root.blocks.find(({ from }) => from === span.from) as Block).body;
  }

  #addBlock(after: Block | undefined, lines: string[]): TextEdit[] {
    const { text } = this;
    if (after) return [linesAfter(text, after.to, ['', ...lines])];
    const opening = text.trim() === '' ? [] : text.endsWith('\n') ? [''] : ['', ''];
    return [insertAt(text.length, joined([...opening, ...lines, ''], ''))];
  }
}

export function hclReader(catalogs: readonly CatalogView[]): SheetReader {
  return (text) => {
    const { body, problems } = parseHcl(text);
    const declarations = problems.length === 0 ? declarationsIn(text, body, catalogs) : undefined;
    return declarations && new HclSheet(text, body, declarations);
  };
}
