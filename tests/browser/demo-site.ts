import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { demo } from '../search/demo-catalog.ts';
import { catalogFiles } from '../support/catalog-files.ts';
import { buildSite } from '../support/site.ts';

export const SUBNET_PAGE = 'en/demo/elements/demo_vpc_subnet.html';

/** Builds the demo catalog, with other entries if they are given. */
export function buildDemoSite({
  entries = demo.entries,
  sources = [] as string[],
  args = [] as string[],
} = {}) {
  const source = mkdtempSync(join(tmpdir(), 'stackdex-source-'));
  const files = {
    ...catalogFiles(entries, demo.info),
    'guides/01-start.en.md': '# Getting started\n\nMind the quokka.\n',
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), content);
  }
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
