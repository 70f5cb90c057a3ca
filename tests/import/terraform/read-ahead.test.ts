import { expect, onTestFinished, test } from 'vitest';
import { readingOf } from '../../../scripts/import/terraform/page/reading.ts';
import { ReadAhead } from '../../../scripts/import/terraform/read-ahead.ts';
import { md } from './support.ts';

const markdownOf = (number) => md`---
subcategory: S${number % 7}
---
# acme_t${number}

~> This resource is deprecated.

Box ${number}, 盒子 😀. See [this][a].

[a]: https://example.com/${number}

## Example Usage

Before.

'''hcl
resource "acme_t${number}" "x" {
  net_id = acme_net.a.id
}
'''

## Argument Reference

* 'lid' - (Optional, ForceNew) Lid ${number}.
  + 'size' - Size.

The 'lid' block supports:

* '__proto__' - Net.

## Import

By id.
`;

function readAhead(count) {
  const ahead = new ReadAhead();
  onTestFinished(() => ahead.close());
  const readHere = [];
  const pages = Array.from({ length: count }, (_, number) => {
    const file = `t${number}.md`;
    ahead.add(file, markdownOf(number));
    return { file, text: () => readHere.push(file) && markdownOf(number) };
  });
  return { ahead, pages, readHere };
}

test('many pages are read on the other thread, and come out as they do on this one', async () => {
  const { ahead, pages, readHere } = readAhead(600);
  for (const [number, page] of [...pages.entries()].reverse())
    expect(await ahead.take(page)).toEqual(readingOf(markdownOf(number)));
  expect(readHere).toEqual([]);
});

test('a page that covers two types gives each a reading of its own', async () => {
  const { ahead, pages } = readAhead(600);
  const [first, second] = [await ahead.take(pages[0]), await ahead.take(pages[0])];
  expect(second).toEqual(first);
  expect(second.groups).not.toBe(first.groups);
});

test('a few pages are read in place', async () => {
  const { ahead, pages, readHere } = readAhead(3);
  for (const page of pages) await ahead.take(page);
  expect(readHere).toEqual(['t0.md', 't1.md', 't2.md']);
});
