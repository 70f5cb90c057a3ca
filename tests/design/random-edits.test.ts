import { history, isolateHistory, undo } from '@codemirror/commands';
import { EditorState } from '@codemirror/state';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lineEndings, textWithLineEndings } from '../../src/client/editor/line-endings.ts';
import { contentAt, scalar } from '../../src/design/content.ts';
import { applyEdits, edit } from '../../src/design/draft.ts';
import { linksOf } from '../../src/design/graph.ts';
import { connect, connectionsBetween, disconnect } from '../../src/design/operations/connections.ts';
import { addNode, cloneNodes, deleteNodes, renameNode } from '../../src/design/operations/nodes.ts';
import { fillProperty, setProperty, unsetProperty } from '../../src/design/operations/properties.ts';
import { Refusal } from '../../src/design/refusal.ts';
import { shapeOf, slotInside } from '../../src/design/slots.ts';
import { blueprint, hcl } from './support.ts';
import { BLUEPRINTS, MODULES } from './templates.ts';

const VALUES = [
  'plain',
  'a: b',
  '# no',
  'yes',
  '007',
  '${x}',
  "it's",
  '"',
  '名称',
  'a\nb',
  ' ',
  '*x',
  '[',
  5,
  true,
];
const TYPES = ['VPC.VPC', 'VPC.Subnet', 'ECS.CloudServer', 'RDS.MySQL', 'APM.Pinpoint', 'ULB.LoadBalancer'];

/** The paths that the form offers: those of the catalog, with the items that are written and one more. */
function pathsOf(slot, content, path = []) {
  const shape = shapeOf(slot);
  if (shape === 'scalar' || path.length > 3) return [{ path, shape }];
  const steps = {
    list: [...(content?.items ?? []), 'next'].keys(),
    map: ['team', 'a b'],
    object: slot.fields?.map(({ name }) => name),
  }[shape];
  const inner = [...(steps ?? [])].flatMap((step) =>
    pathsOf(slotInside(slot, step), contentAt(content, [step]), [...path, step]),
  );
  return path.length > 0 ? [{ path, shape }, ...inner] : inner;
}

/** An operation, the nodes whose text it may change, and what must hold after it. */
function choose(kit, sheet, [kind, ...dice]) {
  const pick = (items) => items[dice.pop() % items.length];
  const nodes = [...sheet.nodes.values()];
  if (kind === 0 || nodes.length === 0) {
    const place = kit.place(pick(kit === hcl ? kit.catalog.names('element') : TYPES));
    return {
      touched: [],
      run: (draft) => addNode(draft, place),
      check: (after, id) => expect(after.nodes.get(id).place.entry).toBe(place.entry),
    };
  }
  const { id, place, properties } = pick(nodes);
  const users = [id, ...sheet.mentions.filter(({ target }) => target === id).map(({ owner }) => owner)];
  const isGone = (after) =>
    expect([after.nodes.has(id), after.mentions.some(({ target }) => target === id)]).toEqual([false, false]);
  if (kind === 1)
    return {
      touched: [],
      run: (draft) => cloneNodes(draft, [id]),
      check: (after, [copy]) => expect(plain(after.nodes.get(copy).properties)).toEqual(plain(properties)),
    };
  if (kind === 2) return { touched: users, run: (draft) => deleteNodes(draft, [id]), check: isGone };
  if (kind === 3)
    return {
      touched: users,
      run: (draft) => renameNode(draft, id, sheet.text.includes('"no"') ? `n${sheet.text.length}` : 'no'),
      check: (after, to) => to === id || isGone(after),
    };
  const isLinked = (after, { from, to }) =>
    linksOf(after).some((each) => each.from === from && each.to === to);
  const way =
    kind === 4 && pick(nodes.flatMap((from) => nodes.flatMap((to) => connectionsBetween(from, to))));
  if (way)
    return {
      touched: [way.from],
      run: (draft) => connect(draft, way),
      check: (after) => expect(isLinked(after, way)).toBe(true),
    };
  const link = kind === 5 && pick(linksOf(sheet));
  if (link)
    return {
      touched: [link.from],
      run: (draft) => disconnect(draft, link.from, link.to),
      check: (after) => expect(isLinked(after, link)).toBe(false),
    };
  const paths = pathsOf(place, properties);
  const written = kind === 6 && pick(paths.filter(({ path }) => contentAt(properties, path)));
  if (written)
    return {
      touched: [id],
      run: (draft) => unsetProperty(draft, id, written.path),
      check: (after) => expect(after.text).not.toBe(sheet.text),
    };
  const { path, shape } = pick(paths) ?? { path: ['note'], shape: 'scalar' };
  const read = (after) => contentAt(after.nodes.get(id).properties, path);
  if (shape !== 'scalar')
    return {
      touched: [id],
      run: (draft) => contentAt(properties, path) || fillProperty(draft, id, path),
      check: (after) => expect(read(after)).toBeDefined(),
    };
  const value = pick(VALUES);
  return {
    touched: [id],
    run: (draft) => setProperty(draft, id, path, scalar(value)),
    check: (after) => expect(read(after).value).toBe(value),
  };
}

const plain = (content) =>
  JSON.stringify(content, (key, value) =>
    key === 'span' ? undefined : value instanceof Map ? [...value] : value,
  );
const textOf = ({ text }, { span }) => text.slice(span.from, span.to);
const keptLines = (text) => text.split('\n').filter((line) => line.includes('keep:'));

function expectUntouched(before, after, touched) {
  for (const node of before.nodes.values()) {
    if (touched.includes(node.id)) continue;
    expect(textOf(after, after.nodes.get(node.id))).toBe(textOf(before, node));
    expect(plain(after.nodes.get(node.id).properties)).toBe(plain(node.properties));
  }
  expect(keptLines(after.text).map((line) => line.trimEnd())).toEqual(
    keptLines(before.text).map((line) => line.trimEnd()),
  );
  if (/^\{\s*"/.test(before.text)) JSON.parse(after.text);
}

function play(kit, original, steps) {
  const editor = {
    state: EditorState.create({ doc: original, extensions: [history(), lineEndings(original)] }),
    dispatch: ({ state }) => Object.assign(editor, { state }),
  };
  let made = 0;
  for (const step of steps) {
    const before = kit.read(editor.state.doc.toString());
    const { run, touched, check } = choose(kit, before, step);
    try {
      const { edits, result } = edit(kit.read, before.text, run);
      const after = kit.read(applyEdits(before.text, edits));
      check(after, result);
      expectUntouched(before, after, touched);
      editor.dispatch(editor.state.update({ changes: edits, annotations: isolateHistory.of('full') }));
      expect(textWithLineEndings(editor.state)).not.toMatch(original.includes('\r') ? /[^\r]\n/ : /\r/);
      made++;
    } catch (error) {
      const allowed = ['cycle', 'nameTaken', ...(original.includes('&') ? ['shared'] : [])];
      if (!(error instanceof Refusal && allowed.includes(error.reason)))
        throw new Error(`${run}\n${before.text}`, { cause: error });
    }
  }
  while (undo(editor));
  expect(textWithLineEndings(editor.state)).toBe(original);
  return made;
}

const steps = fc.array(fc.tuple(fc.nat(9), fc.nat(999), fc.nat(999), fc.nat(999), fc.nat(999)), {
  minLength: 8,
  maxLength: 12,
});

describe.each([
  ['blueprint', blueprint, BLUEPRINTS],
  ['HCL', hcl, MODULES],
])('random edits of %s', (_name, kit, templates) => {
  test.each(Object.keys(templates))(
    '%s: each does its job, leaves the rest as it was, and is undone',
    (name) => {
      let made = 0;
      const property = fc.property(steps, (chosen) => {
        made += play(kit, templates[name], chosen);
      });
      fc.assert(property, { seed: 8, numRuns: Number(process.env.DESIGN_RUNS ?? 15), endOnFailure: true });
      expect(made).toBeGreaterThan(60);
    },
    300_000,
  );
});
