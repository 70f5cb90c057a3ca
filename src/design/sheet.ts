import type { Field } from '../catalog/model/field.ts';
import type { Place } from '../check/fields/place.ts';
import type { TextEdit } from '../check/finding.ts';
import type { Span } from '../check/reporter.ts';
import type { Content, Path } from './content.ts';

export interface DesignNode {
  /** Unique in the template. It changes with the name. */
  id: string;
  name: string;
  type: string;
  role: 'element' | 'policy' | 'data' | 'module';
  /** Undefined when no catalog has the type. */
  place: Place | undefined;
  span: Span;
  nameSpan: Span;
  properties: Content | undefined;
}

/** A place where the text names a node. */
export interface Mention {
  target: string;
  /** The name alone. */
  span: Span;
  /** The id of the node that it is in. */
  owner?: string;
  /** Nothing can be taken out for one that is `fixed` without changing what the rest means. */
  role: 'property' | 'dependency' | 'target' | 'output' | 'fixed';
  /** For a property, the path of the whole value among the properties. Otherwise the dialect's own. */
  path: Path;
}

export interface DeclaredInput {
  name: string;
  description: string | undefined;
  hasDefault: boolean;
  isUsed: boolean;
}

export interface NewInput {
  name: string;
  description: string;
  field: Field;
  isSecret: boolean;
}

/** A template as the designer reads it, with the single edits that its syntax allows. Each may throw a `Refusal`. */
export interface Sheet {
  readonly text: string;
  readonly nodes: ReadonlyMap<string, DesignNode>;
  readonly mentions: readonly Mention[];
  readonly inputs: ReadonlyMap<string, DeclaredInput>;
  readonly naming: { pattern: RegExp; separator: string; longestInput: number };
  /** A reference alone does not order creation, so a dependency is written beside it. */
  readonly referencesNeedDependencies: boolean;
  /** The id that a node of this kind would have under `name`. */
  idFor(node: Pick<DesignNode, 'type' | 'role'>, name: string): string;
  /** The name as it is written in place of `span`. */
  spell(name: string, span: Span): string;
  addNode(place: Place, name: string, properties: Content): TextEdit[];
  copyNode(node: DesignNode, name: string): TextEdit[];
  removeNode(node: DesignNode): TextEdit[];
  /** All of the path but its last step exists. An index past the end of a list appends. */
  put(node: DesignNode, path: Path, content: Content): TextEdit[];
  remove(node: DesignNode, path: Path): TextEdit[];
  referenceTo(target: DesignNode, field: Field): Content;
  /** `label` is the path of the field that needs it, if one does. */
  addDependency(node: DesignNode, target: DesignNode, label?: string): TextEdit[];
  /** For a dependency, a policy's target or an output. */
  removeMention(mention: Mention): TextEdit[];
  addInput(input: NewInput): TextEdit[];
  removeInput(name: string): TextEdit[];
}

/** Undefined while the text is broken. */
export type SheetReader = (text: string) => Sheet | undefined;
