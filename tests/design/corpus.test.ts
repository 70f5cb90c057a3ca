import { describe, expect, test } from 'vitest';
import { loadSources } from '../../scripts/import/load-sources.ts';
import { viewOf } from '../../src/catalog/view.ts';
import { addNode, cloneNodes, deleteNodes, renameNode } from '../../src/design/operations/nodes.ts';
import { Refusal } from '../../src/design/refusal.ts';
import { aos } from '../content/aos-catalog.ts';
import { corpusPath, hasShared } from '../support/corpus.ts';
import { blueprint, hclKit } from './support.ts';

/** Every tenth is enough for a usual run. */
const some = (items) => items.filter((_, index) => index % Number(process.env.DESIGN_STRIDE ?? 10) === 0);

/** Renames, clones and deletes the first node of each valid sample. Gives the edits that made one invalid. */
function damageTo(kit, samples) {
  const valid = samples.filter((code) => kit.read(code)?.nodes.size && kit.errors(code).length === 0);
  expect(valid.length).toBeGreaterThan(9);
  return valid.flatMap((code) => {
    const [id] = kit.read(code).nodes.keys();
    const operations = [
      (draft) => renameNode(draft, id, 'renamed'),
      (draft) => cloneNodes(draft, [id]),
      (draft) => deleteNodes(draft, [id]),
    ];
    return operations.flatMap((operation) => {
      try {
        return kit.errors(kit.run(code, operation)).map((error) => `${id} ${operation}: ${error}`);
      } catch (error) {
        return error instanceof Refusal && error.reason === 'usedOnLine'
          ? []
          : `${id} ${operation}: ${error}`;
      }
    });
  });
}

const samplesOf = ({ entries }, language) =>
  entries
    .flatMap((entry) => entry.samples ?? [])
    .filter((sample) => sample.language === language)
    .map(({ code }) => code);

test('the shipped blueprints stay valid under edits', () => {
  expect(
    damageTo(blueprint, [...some(samplesOf(aos, 'yaml')), ...aos.stacks.map(({ code }) => code)]),
  ).toEqual([]);
}, 300_000);

describe.skipIf(!hasShared)("with the Huawei provider's catalog", () => {
  test('each type is added with no error, and samples stay valid under edits', async () => {
    const [provider] = (await loadSources([corpusPath('huaweicloud')])).catalogs;
    const kit = hclKit(viewOf(provider));
    const types = provider.entries.filter(({ kind }) => kind === 'element' || kind === 'data-source');
    const errors = some(types).flatMap(({ name, kind }) =>
      kit.errors(kit.run('', (draft) => addNode(draft, kit.place(name, kind)))),
    );
    expect(errors).toEqual([]);
    expect(damageTo(kit, some(samplesOf(provider, 'hcl')))).toEqual([]);
  }, 600_000);
});
