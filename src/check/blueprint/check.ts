import type { CatalogView } from '../../catalog/view.ts';
import type { CheckResult, TemplateFile } from '../finding.ts';
import { type FileKind, readBlueprint } from './read/read-blueprint.ts';
import { runBlueprint } from './run.ts';

export interface BlueprintResult extends CheckResult {
  /** What the file turned out to be. A blueprint that cannot be parsed is still a blueprint. */
  kind: FileKind;
}

/** Checks an AOS blueprint, in YAML or JSON. It never throws. */
export function checkBlueprint(file: TemplateFile, catalogs: readonly CatalogView[]): BlueprintResult {
  const source = readBlueprint(file);
  const { findings, secrets, checked, unchecked } = runBlueprint(source, catalogs);
  return { kind: source.kind, findings, secrets, checked, unchecked };
}
