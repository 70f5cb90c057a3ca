import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { describe, expect, test } from 'vitest';
import { findEntry } from '../../src/catalog/lookup.ts';
import { hasShared, sharedPath } from '../support/corpus.ts';
import { aos, aosView, fieldsOf, textsIn } from './aos-catalog.ts';

const texts = textsIn(aos, 'aos');

describe('the texts of the AOS catalog', () => {
  test('each is in English and in Chinese', () => {
    const isTranslated = ({ en = '', zh = '' }) => /[a-z]/i.test(en) && /\p{Script=Han}/u.test(zh);
    expect(texts.filter(({ text }) => !isTranslated(text)).map(({ place }) => place)).toEqual([]);
  });

  test('every entry has a summary, and every field and output a description', () => {
    const missing = aos.entries.flatMap((entry) => [
      ...(entry.summary ? [] : [entry.name]),
      ...fieldsOf(entry).flatMap((field) => (field.description ? [] : [`${entry.name}.${field.name}`])),
    ]);
    expect(missing).toEqual([]);
  });

  test('an incomplete entry says what is missing', () => {
    expect(aos.entries.filter(({ coverage }) => coverage && !coverage.note)).toEqual([]);
  });

  test('every service has a title', () => {
    const titled = new Set(aos.info.services?.map(({ name }) => name));
    expect(titled).toEqual(new Set(aos.entries.map(({ service }) => service)));
  });

  test('links lead to a guide or an entry', () => {
    const links = texts.flatMap(({ text }) => [
      ...`${text.en} ${text.zh}`.matchAll(/\]\((guide|entry):(?:(\w+)\/)?([^)]+)\)/g),
    ]);
    const broken = links.filter(([, scheme, kind, name]) =>
      scheme === 'guide' ? !aos.guides.some((guide) => guide.name === name) : !findEntry(aosView, name, kind),
    );
    expect(links.length).toBeGreaterThan(0);
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  test('a guide has the same headings, table rows and code in both languages', () => {
    const outline = (body) => body.match(/^```[\s\S]*?^```|^#+|^\|/gm);
    for (const { name, body } of aos.guides) expect(outline(body.zh), name).toEqual(outline(body.en));
  });
});

describe.skipIf(!hasShared)('the wording of the AOS catalog', () => {
  const sentencesOf = (text) =>
    text
      .replace(/[`*]/g, '')
      .toLowerCase()
      .split(/[.:;](?:\s|$)|[|\n]/)
      .map((sentence) => sentence.trim())
      .filter((sentence) => sentence.split(' ').length >= 4);

  test('no sentence is taken from the facts', () => {
    const files = globSync('**/*.{yaml,md}', { cwd: sharedPath('aos-facts'), absolute: true });
    const theirs = new Set(files.flatMap((file) => sentencesOf(readFileSync(file, 'utf8'))));
    const ours = texts.flatMap(({ text }) => sentencesOf(text.en));
    expect(theirs.size).toBeGreaterThan(0);
    expect([...new Set(ours.filter((sentence) => theirs.has(sentence)))]).toEqual([]);
  });
});
