import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import type { Template } from '../../src/client/editor/template.ts';
import { shareFragment } from '../../src/client/playground/share-link.ts';
import { findChromium } from '../../tests/support/chromium.ts';
import { emptyFolder, reference, stackdex } from './bench-folder.ts';
import { measure } from './measure.ts';
import { blueprintOf, moduleOf } from './templates.ts';

const KEYSTROKES = 200;
const TYPING_PAUSE_MS = 120;

/** Runs in the page: from the key's own time to the end of the frame that shows the changed findings. */
const TIME_NEXT_KEY = `globalThis.timing = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - timeStamp);
        channel.port2.postMessage(0);
      });
    }).observe(document.querySelector('.findings ul'), { childList: true });
  }, { once: true, capture: true });
}); undefined`;

/** Misspells a field and mends it in turn, so that every key adds or removes a finding. */
async function keystrokeTimes(page: Page): Promise<number[]> {
  await page.locator('.cm-line', { hasText: 'cidr' }).first().click();
  await page.keyboard.press('Home');
  const times: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.evaluate(TIME_NEXT_KEY);
    await page.keyboard.press(stroke % 2 === 0 ? 'q' : 'Backspace');
    times.push(await page.evaluate<number>('timing'));
    await page.waitForTimeout(TYPING_PAUSE_MS);
  }
  return times.sort((a, b) => a - b);
}

async function benchTemplate(page: Page, site: string, template: Template): Promise<void> {
  const start = performance.now();
  await page.goto(pathToFileURL(join(site, 'en/playground.html')).href + shareFragment(template));
  await page.locator('.steps li').first().waitFor();
  const opening = performance.now() - start;
  const times = await keystrokeTimes(page);
  const at = (share: number): string => `${times[Math.floor(share * (times.length - 1))]?.toFixed(0)} ms`;
  const label = `${template.syntax}, ${template.text.split('\n').length} lines`;
  console.log(
    `  ${label}: key to findings, median ${at(0.5)}, 95th percentile ${at(0.95)}; page to first plan ${opening.toFixed(0)} ms`,
  );
}

export async function benchPlayground(): Promise<void> {
  const out = emptyFolder('playground');
  await measure([...stackdex, 'build', 'builtin', reference, '--out', out]);
  const templates: Template[] = [
    { syntax: 'yaml', text: blueprintOf(42) },
    { syntax: 'hcl', text: moduleOf(50) },
  ];
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (const template of templates)
      await benchTemplate(await browser.newPage(), join(out, 'site'), template);
  } finally {
    await browser.close();
  }
}
