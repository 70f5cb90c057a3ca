import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_TEMPLATE_SIZE } from '../../../src/client/editor/template.ts';
import { DraftStore } from '../../../src/client/playground/draft-store.ts';
import { readShareFragment, shareFragment } from '../../../src/client/playground/share-link.ts';
import { MODULE } from '../editor/catalogs.ts';
import stored from './fixtures/storage-1.json';

describe('a share link', () => {
  const linkOf = (bytes) => `#template:1:hcl:${deflateSync(bytes).toString('base64url')}`;

  test('gives back any text, and needs no escaping in an address', async () => {
    const template = fc.record({
      syntax: fc.constantFrom('yaml', 'json', 'hcl'),
      text: fc.string({ unit: 'binary', maxLength: 2000, size: 'max' }),
    });
    const property = fc.asyncProperty(template, async ({ syntax, text }) => {
      const fragment = shareFragment({ syntax, text });
      expect(fragment).toMatch(/^#[\w:-]+$/);
      expect(await readShareFragment(fragment)).toEqual({ syntax, text });
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('of version 1 opens', async () => {
    expect(await readShareFragment('#template:1:hcl:eJzLyU9OzClWqK7lAgAVpAOh')).toEqual({
      syntax: 'hcl',
      text: 'locals {}\n',
    });
  });

  test('that is cut or changed anywhere never gives another text', async () => {
    const fragment = shareFragment({ syntax: 'hcl', text: MODULE });
    for (let at = '#template:'.length; at < fragment.length; at++) {
      expect(await readShareFragment(fragment.slice(0, at))).toBe('damaged');
      const changed = await readShareFragment(
        fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1),
      );
      expect(['damaged', MODULE]).toContain(changed.text ?? changed);
    }
  });

  test('is refused past the size limit, or if it is not text', async () => {
    expect((await readShareFragment(linkOf(Buffer.alloc(MAX_TEMPLATE_SIZE, 'a')))).text).toHaveLength(
      MAX_TEMPLATE_SIZE,
    );
    expect(await readShareFragment(linkOf(Buffer.alloc(32 * MAX_TEMPLATE_SIZE, 'a')))).toBe('too-large');
    expect(await readShareFragment(linkOf(Buffer.from([0xff, 0xfe])))).toBe('damaged');
  });
});

describe('stored drafts', () => {
  function storeOf(items) {
    const storage = {
      length: items.size,
      key: (index) => [...items.keys()][index],
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => items.set(key, value),
    };
    return new DraftStore(() => storage, 'https://example.com/docs/');
  }

  test("of version 1 are read, without another site's or damaged ones, and nothing is removed", () => {
    const items = new Map(Object.entries(stored));
    expect(storeOf(items).list()).toEqual([
      { id: '2-2', place: 'sample:1x2y', savedAt: 2000, syntax: 'hcl', text: 'locals {}\n' },
      { id: '1-1', place: 'playground', savedAt: 1000, syntax: 'yaml', text: 'description: 网络\r\n' },
    ]);
    expect(Object.fromEntries(items)).toEqual(stored);
  });

  test('are written in that format', () => {
    const written = new Map();
    for (const draft of storeOf(new Map(Object.entries(stored))).list()) storeOf(written).write(draft);
    expect(Object.fromEntries(written)).toEqual(Object.fromEntries(Object.entries(stored).slice(0, 2)));
  });
});
