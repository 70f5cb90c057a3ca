import { rmSync } from 'node:fs';
import { demo } from '../search/demo-catalog.ts';
import { catalogFiles } from '../support/catalog-files.ts';
import { buildSite } from '../support/site.ts';
import { folderWith } from '../support/write-files.ts';

export const SUBNET_PAGE = 'en/demo/elements/demo_vpc_subnet.html';

/** Builds the demo catalog, with other entries if they are given. */
export function buildDemoSite({
  entries = demo.entries,
  sources = [] as string[],
  args = [] as string[],
} = {}) {
  const source = folderWith({
    ...catalogFiles(entries, demo.info),
    'guides/01-start.en.md': '# Getting started\n\nMind the quokka.\n',
  });
  try {
    return buildSite([source, ...sources, ...args]);
  } finally {
    rmSync(source, { recursive: true });
  }
}

export const searchInput = (page) => page.locator('dialog input');
export const results = (page) => page.getByRole('listbox').getByRole('option');

export async function searchFor(page, query: string) {
  await page.keyboard.press('Control+k');
  await searchInput(page).fill(query);
}
