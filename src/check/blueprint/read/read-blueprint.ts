import type { TemplateFile } from '../../finding.ts';
import { Reporter, type Span } from '../../reporter.ts';
import { Budget } from '../budget.ts';
import { childOf, type ScalarValue, textOf, type Value } from '../value.ts';
import { TreeBuilder } from './build-tree.ts';
import { parseYaml } from './parse-yaml.ts';
import { ELEMENTS_KEY, resemblesBlueprint, VERSION_KEY } from './recognise.ts';
import { reportDamage, reportNonJson } from './syntax.ts';

/** `tosca` is an OASIS service template; a library of TOSCA types is `other`. */
export type FileKind = 'blueprint' | 'tosca' | 'other';

export interface BlueprintSource {
  kind: FileKind;
  reporter: Reporter;
  budget: Budget;
  /** Absent when the file is empty or cannot be parsed. */
  tree?: Value;
  ambiguous: ScalarValue[];
}

export const FILE_START: Span = { from: 0, to: 0 };

const NOT_CHECKED: Record<Exclude<FileKind, 'blueprint'>, string> = {
  tosca:
    'This is an OASIS TOSCA service template, and checking those is out of scope. Stackdex checks AOS blueprints and Terraform modules.',
  other: `This is not an AOS blueprint: it has no ${ELEMENTS_KEY}, and no ${VERSION_KEY} of AOS.`,
};

function kindOf(root: Value | undefined): FileKind {
  const version = childOf(root, VERSION_KEY);
  const isOasis = /^(?:tosca_|alien_dsl|cloudify_dsl|https?:)/.test(textOf(version) ?? '');
  if (!isOasis) return version || childOf(root, ELEMENTS_KEY) ? 'blueprint' : 'other';
  return childOf(root, 'topology_template') || childOf(root, 'service_template')
    ? 'tosca'
    : childOf(root, ELEMENTS_KEY)
      ? 'blueprint'
      : 'other';
}

export function readBlueprint(file: TemplateFile): BlueprintSource {
  // YAML allows a lone carriage return as a line break, and the parser does not. No offset moves.
  const reporter = new Reporter({ path: file.path, text: file.text.replace(/\r(?!\n)/g, '\n') });
  const budget = new Budget(reporter);
  const builder = new TreeBuilder(reporter, budget);
  const source = { reporter, budget, ambiguous: builder.ambiguous };
  const root = reporter.guard(FILE_START, () => {
    const contents = parseYaml(reporter);
    return contents && builder.build(contents);
  });
  if (root === undefined || budget.exceeded) {
    return { ...source, kind: resemblesBlueprint(file.text) ? 'blueprint' : 'other' };
  }
  const kind = kindOf(root ?? undefined);
  // Damage can hide the keys that mark a blueprint, and still leave valid YAML.
  const hasHiddenKeys =
    kind === 'other' && !childOf(root ?? undefined, VERSION_KEY) && resemblesBlueprint(file.text);
  if (hasHiddenKeys && reportDamage(reporter)) return { ...source, kind: 'blueprint' };
  if (kind !== 'blueprint') {
    const refusal = new Reporter(file);
    refusal.warning('not-a-blueprint', FILE_START, root ? NOT_CHECKED[kind] : 'The file is empty.');
    return { ...source, reporter: refusal, kind, tree: root ?? undefined };
  }
  reportNonJson(reporter);
  return { ...source, kind, tree: root ?? undefined };
}
