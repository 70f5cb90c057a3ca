import type { CatalogView } from '../../../catalog/view.ts';
import type { EntryKind } from '../../../catalog/vocabulary.ts';
import type { Place } from '../../fields/place.ts';
import type { SecretSpan } from '../../finding.ts';
import type { Reporter, Span } from '../../reporter.ts';
import type { Variable } from '../blocks/variables.ts';
import {
  type Attribute,
  attributeOf,
  type Block,
  type Body,
  type Expression,
  type Name,
} from '../syntax/tree.ts';
import type { Type } from '../values/type.ts';
import type { DependencyGraph } from './dependencies.ts';

/** A block at the top of a file, or one local value. */
export interface Declaration {
  /** As references write it, such as `var.name`. Outputs, checks and providers have their keyword in front. */
  address: string;
  reporter: Reporter;
  /** A local value is a block of type `locals` that holds only it. */
  block: Block;
  /** Where its name is written. */
  name: Name;
  resource?: { kind: EntryKind; type: Name };
  /** Kept by `placeOf` and `instanceType`. */
  place?: Place;
  instanceType?: Type;
}

export interface SourceFile {
  reporter: Reporter;
  body: Body;
}

/** The files of one folder. */
export interface Module {
  folder: string;
  catalogs: readonly CatalogView[];
  files: SourceFile[];
  /** The .tfvars files that Terraform loads by itself, the one that wins last. */
  valueFiles: SourceFile[];
  /** In the order of the files. */
  declarations: Map<string, Declaration>;
  /** The entries of `required_providers`, by local name. */
  requirements: Map<string, Expression>;
  /** The file of each argument and block that an override file put into a declaration. */
  overridden: Map<Span, Reporter>;
  secrets: SecretSpan[];
  /** Kept by `variablesOf` and `dependencyGraph`. */
  variables?: Map<string, Variable>;
  graph?: DependencyGraph;
  /** A file could not be read in full. */
  broken: boolean;
  /** Whether an address that is not declared may be so in text that was not read. */
  mayDeclare(address: string): boolean;
  /** Whether lines were left out of a block. */
  isAbridged(body: Body): boolean;
}

/** Its `count` or `for_each`. */
export function repetitionOf({ block }: Declaration): Attribute | undefined {
  return attributeOf(block.body, 'count') ?? attributeOf(block.body, 'for_each');
}
