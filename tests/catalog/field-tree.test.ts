import { expect, test } from 'vitest';
import { fieldTree, flattenNodes } from '../../src/catalog/field-tree.ts';
import { findEntry, findField } from '../../src/catalog/lookup.ts';
import { viewOf } from '../../src/catalog/view.ts';

const info = { id: 'demo', dialect: 'aos' };
const uses = (name, structure) => ({ name, type: 'object', structure });

test('a cycle is cut where it repeats, and look-up still follows it', () => {
  const element = { kind: 'element', name: 'Tree', fields: [uses('root', 'Node')] };
  const node = { kind: 'structure', name: 'Node', fields: [{ name: 'a.b' }, uses('next', 'Node')] };
  const view = viewOf({ info, entries: [element, node] });
  const nodes = flattenNodes(fieldTree(view, element).fields);
  expect(nodes.map(({ anchor, cut }) => [anchor, cut])).toEqual([
    ['root', undefined],
    ['root.a.b', undefined],
    ['root.next', 'cycle'],
  ]);
  expect(findField(view, element.fields, 'root.next.next.a.b')).toEqual({ name: 'a.b' });
});

test('a tree of a billion paths stops at the page budget', () => {
  const levels = Array.from({ length: 30 }, (_, level) => ({
    kind: 'structure',
    name: `L${level}`,
    fields: [uses('left', `L${level + 1}`), uses('right', `L${level + 1}`)],
  }));
  const nodes = flattenNodes(fieldTree(viewOf({ info, entries: levels }), levels[0]).fields);
  expect(nodes).toHaveLength(1200);
  expect(nodes.filter(({ children }) => children.length === 0).every(({ cut }) => cut === 'size')).toBe(true);
});

test('a name in both the path and the body gets two anchors', () => {
  const entry = {
    kind: 'operation',
    name: 'Get',
    fields: [
      { name: 'id', in: 'path' },
      { name: 'id', in: 'body' },
    ],
  };
  expect(fieldTree(viewOf({ info, entries: [entry] }), entry).fields.map(({ anchor }) => anchor)).toEqual([
    'id',
    'id:2',
  ]);
});

test('a name means the element, with or without a prefix, and only a listed alias may differ in case', () => {
  const entries = [
    { kind: 'structure', name: 'CCE.NodePool' },
    { kind: 'element', name: 'CCE.NodePool' },
    { kind: 'element', name: 'APM.Pinpoint', aliases: ['APM.PinPoint'] },
  ];
  const view = viewOf({ info, entries });
  expect(findEntry(view, 'Cloud.CCE.NodePool')).toBe(entries[1]);
  expect(findEntry(view, 'CCE.NodePool', 'structure')).toBe(entries[0]);
  expect(findEntry(view, 'HuaweiCloud.APM.PinPoint')).toBe(entries[2]);
  expect(findEntry(view, 'apm.pinpoint')).toBeUndefined();
});
