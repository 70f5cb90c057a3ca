import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileNameAmong, safeFileName } from '../../src/catalog/file-names.ts';
import { fieldAnchor, relativeUrl } from '../../src/catalog/urls.ts';

const seeded = { seed: 11, numRuns: 500 };
const awkward = fc.constantFrom(
  '..',
  '../x',
  'a/b',
  'a\\b',
  'CON',
  'nul.txt',
  'index',
  '.git',
  'a.',
  '',
  '安全组',
  'x'.repeat(300),
);
const names = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[aAbB.]{1,3}$/), awkward);

test('any name becomes one portable path segment', () => {
  fc.assert(
    fc.property(names, (name) => {
      const fileName = safeFileName(name);
      expect(fileName).toMatch(/^[\p{Script=Han}\w][\p{Script=Han}\w.~-]*$/u);
      expect(fileName).not.toMatch(/^(?:con|nul|index)(?:\.|$)|\.$/i);
      expect(Buffer.byteLength(`${fileName}.html`)).toBeLessThanOrEqual(255);
    }),
    seeded,
  );
});

test('different names get different files on a disk that ignores case', () => {
  fc.assert(
    fc.property(fc.uniqueArray(names), (siblings) => {
      const files = siblings.map((name) => fileNameAmong(siblings, name).toLowerCase());
      expect(new Set(files).size).toBe(siblings.length);
    }),
    seeded,
  );
});

test('an ordinary name is its own file name', () => {
  expect(fileNameAmong(['VPC.Subnet', 'VPC.VPC'], 'VPC.Subnet')).toBe('VPC.Subnet');
});

test('a relative link leads to its target and anchor', () => {
  const path = fc
    .array(fc.constantFrom('en', 'enx', 'aos', '子网'), { maxLength: 4 })
    .map((parts) => [...parts, 'p.html'].join('/'));
  fc.assert(
    fc.property(path, path, fc.string({ minLength: 1 }), (from, to, anchor) => {
      const url = new URL(relativeUrl(from, to, anchor), `http://host/sub/${from}`);
      expect([url.pathname, url.hash].map(decodeURIComponent)).toEqual([`/sub/${to}`, `#${anchor}`]);
    }),
    seeded,
  );
});

test('a field is anchored by its path, and cannot take the id of anything else', () => {
  expect(fieldAnchor('field', 'nics.subnetId')).toBe('nics.subnetId');
  expect(fieldAnchor('field', 'hw:passthrough')).toBe('hw:passthrough');
  expect(fieldAnchor('output', 'refID')).toBe('output:refID');
  expect(fieldAnchor('field', 'section:samples')).toBe('field:section:samples');
});
