import { parseType } from '../../catalog/field-type.ts';
import { AOS_PREFIX } from '../../catalog/lookup.ts';
import type { Field } from '../../catalog/model/field.ts';
import type { CatalogView } from '../../catalog/view.ts';
import { parseYaml } from '../../check/blueprint/read/parse-yaml.ts';
import { type BlueprintSource, readBlueprint } from '../../check/blueprint/read/read-blueprint.ts';
import { ELEMENTS_KEY, VERSION_KEY } from '../../check/blueprint/read/recognise.ts';
import { PREFIXES, SECTIONS } from '../../check/blueprint/sections/outline.ts';
import { childOf, textOf } from '../../check/blueprint/value.ts';
import type { Place } from '../../check/fields/place.ts';
import type { TextEdit } from '../../check/finding.ts';
import { hasErrors, type Span } from '../../check/reporter.ts';
import { type Content, contentAt, listOf, mapOf, type Path, scalar } from '../content.ts';
import { Refusal } from '../refusal.ts';
import type { DeclaredInput, DesignNode, Mention, NewInput, Sheet, SheetReader } from '../sheet.ts';
import { inputsIn, nodesIn } from './declarations.ts';
import { mentionsIn } from './mentions.ts';
import type { Collection } from './outline.ts';
import { contentOf, declarationsIn, idOf } from './read.ts';
import { type Style, scalarText, styleOf } from './render.ts';
import { YamlEditor } from './yaml-editor.ts';

const VERSION = 'huaweicloud_tosca_version_1_0';
export const EMPTY_BLUEPRINTS = {
  yaml: `${VERSION_KEY}: ${VERSION}\n\n${ELEMENTS_KEY}: {}\n`,
  json: `${JSON.stringify({ [VERSION_KEY]: VERSION, [ELEMENTS_KEY]: {} }, null, 2)}\n`,
};

const INPUT_TYPES: Record<string, string> = { integer: 'integer', number: 'float', boolean: 'boolean' };
const END = Number.MAX_SAFE_INTEGER;

function pathOf({ role, name }: Pick<DesignNode, 'role' | 'name'>): Path {
  return [role === 'policy' ? 'policies' : ELEMENTS_KEY, name];
}

class BlueprintSheet implements Sheet {
  readonly text: string;
  readonly nodes: Map<string, DesignNode>;
  readonly mentions: Mention[];
  readonly inputs: Map<string, DeclaredInput>;
  readonly naming = {
    pattern: /^[a-z][a-z0-9-]{0,47}$/,
    separator: '-',
    longestInput: SECTIONS.inputs.maxLength,
  };
  readonly referencesNeedDependencies = true;
  readonly #source: BlueprintSource;
  readonly #style: Style;
  #yaml: YamlEditor | undefined;

  constructor(text: string, source: BlueprintSource, catalogs: readonly CatalogView[]) {
    const { tree } = source;
    this.text = text;
    this.#source = source;
    this.#style = styleOf(text);
    this.mentions = mentionsIn(tree);
    this.nodes = nodesIn(text, tree, catalogs);
    this.inputs = inputsIn(tree);
  }

  get #editor(): YamlEditor {
    this.#yaml ??= new YamlEditor(this.text, parseYaml(this.#source.reporter) as Collection, this.#style);
    return this.#yaml;
  }

  idFor({ role }: Pick<DesignNode, 'role'>, name: string): string {
    return idOf(role === 'policy', name);
  }

  spell(name: string, { from }: Span): string {
    const quote = this.text[from] as string;
    return `"'`.includes(quote) ? quote + name + quote : scalarText(name, false);
  }

  addNode({ entry }: Place, name: string, properties: Content): TextEdit[] {
    const prefix = PREFIXES.get(textOf(childOf(this.#source.tree, VERSION_KEY)) ?? '') ?? AOS_PREFIX;
    const body = mapOf([
      ['type', scalar(prefix + entry.name)],
      ['targets', entry.policy ? listOf([]) : undefined],
      ['properties', properties.kind === 'map' && properties.entries.size > 0 ? properties : undefined],
    ]);
    return this.#editor.put(pathOf({ role: entry.policy ? 'policy' : 'element', name }), body, 'outputs');
  }

  copyNode(node: DesignNode, name: string): TextEdit[] {
    return this.#editor.copy(pathOf(node), name);
  }

  removeNode(node: DesignNode): TextEdit[] {
    return this.#editor.remove(pathOf(node), node.role === 'policy');
  }

  put(node: DesignNode, path: Path, content: Content): TextEdit[] {
    const parent = path.slice(0, -1);
    if (parent.length > 0 || node.properties) this.#refuseIfMerged(node, contentAt(node.properties, parent));
    return this.#editor.put([...pathOf(node), 'properties', ...path], content, 'requirements');
  }

  remove(node: DesignNode, path: Path): TextEdit[] {
    this.#refuseIfMerged(node, contentAt(node.properties, path.slice(0, -1)));
    try {
      return this.#editor.remove([...pathOf(node), 'properties', ...path], path.length === 1);
    } catch (error) {
      throw error instanceof Refusal && error.reason === 'gone' ? new Refusal('shared', '<<') : error;
    }
  }

  referenceTo(target: DesignNode, field: Field): Content {
    return { kind: 'reference', node: target.name, output: field.referencesOutput };
  }

  addDependency(node: DesignNode, target: DesignNode, label = 'dependency'): TextEdit[] {
    const key = node.role === 'policy' ? 'targets' : 'requirements';
    const declaration = declarationsIn(this.#source.tree).find(({ id }) => id === node.id);
    this.#refuseIfMerged(node, contentOf(this.text, childOf(declaration?.value, key)));
    const name = scalar(target.name);
    const item = node.role === 'policy' ? name : mapOf([[label, mapOf([['node', name]])]]);
    return this.#editor.put([...pathOf(node), key, END], item);
  }

  removeMention({ path, role }: Mention): TextEdit[] {
    if (role === 'target' && path.at(-1) === 'targets') return this.#editor.put(path, listOf([]));
    return this.#editor.remove(path, role !== 'target');
  }

  addInput({ name, description, field, isSecret }: NewInput): TextEdit[] {
    const type = isSecret ? 'password' : (INPUT_TYPES[parseType(field.type).item] ?? 'string');
    const body = mapOf([
      ['type', scalar(type)],
      ['description', scalar(description)],
    ]);
    return this.#editor.put(['inputs', name], body, ELEMENTS_KEY);
  }

  removeInput(name: string): TextEdit[] {
    return this.#editor.remove(['inputs', name], true);
  }

  /** A key written beside a merge key would hide all that the merge brings under that key. */
  #refuseIfMerged({ span }: DesignNode, content: Content | undefined): void {
    if (content?.span && (content.span.from < span.from || content.span.from > span.to))
      throw new Refusal('shared', '<<');
  }
}

export function blueprintReader(catalogs: readonly CatalogView[]): SheetReader {
  return (text) => {
    const source = readBlueprint({ path: 'blueprint.yaml', text });
    const isBroken = hasErrors(source.reporter.findings());
    return source.kind === 'blueprint' && source.tree && !isBroken
      ? new BlueprintSheet(text, source, catalogs)
      : undefined;
  };
}
