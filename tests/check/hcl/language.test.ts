import { describe, expect, it } from 'vitest';
import { INVALID } from './invalid-cases.ts';
import { check, filesOf, kinds } from './support.ts';
import { VALID } from './valid-cases.ts';

const titled = (files) => JSON.stringify(filesOf(files)[0].text.slice(-90));
const asWindows = (files) =>
  Object.fromEntries(
    filesOf(files).map(({ path, text }) => [path, `\ufeff${text.replaceAll('\n', '\r\n')}`]),
  );
const places = ({ findings }) => findings.map(({ line, column, message }) => [line, column, message]);

describe('valid Terraform', () => {
  it.each(VALID.map((files) => [titled(files), files]))('passes %s', (_, files) => {
    expect(check(files).findings).toEqual([]);
    expect(check(asWindows(files)).findings).toEqual([]);
  });
});

describe('invalid Terraform', () => {
  it.each(INVALID.map(([rule, files]) => [rule, titled(files), files]))(
    'gives %s for %s',
    (rule, _, files) => {
      expect(kinds(check(files))).toEqual([`error ${rule}`]);
      expect(places(check(asWindows(files)))).toEqual(places(check(files)));
    },
  );
});
