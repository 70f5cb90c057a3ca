import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Locator, type Page } from '@playwright/test';
import { findChromium } from '../../tests/support/chromium.ts';
import { emptyFolder, stackdex } from './bench-folder.ts';
import { measure } from './measure.ts';

const NETWORKS = 5;
const SUBNETS = 3;
const SERVERS = 16;
const MOVES = 120;

function element(name: string, type: string, properties: string, needed: string[]): string {
  const requirements = needed.map((node) => `{ dependency: { node: ${node} } }`).join(', ');
  return `  ${name}:\n    type: HuaweiCloud.${type}\n    properties: { ${properties} }\n    requirements: [${requirements}]\n`;
}

/** 100 nodes in 5 containers, with 160 lines between them. */
function blueprint(): string {
  const elements = Array.from({ length: NETWORKS }, (_, network) => {
    const vpc = `vpc-${network}`;
    const inVpc = `vpcId: { get_reference: ${vpc} }`;
    const subnets = Array.from({ length: SUBNETS }, (_, index) => `subnet-${network}-${index}`);
    const servers = Array.from({ length: SERVERS }, (_, index) => {
      const subnet = subnets[index % SUBNETS] as string;
      const properties = `${inVpc}, imageId: { get_input: image }, nics: [{ subnetId: { get_reference: ${subnet} } }]`;
      return element(`server-${network}-${index}`, 'ECS.CloudServer', properties, [vpc, subnet]);
    });
    return [
      element(vpc, 'VPC.VPC', '', []),
      ...subnets.map((name) => element(name, 'VPC.Subnet', inVpc, [vpc])),
      ...servers,
    ];
  });
  return `tosca_definitions_version: huaweicloud_tosca_version_1_0\ninputs:\n  image: { type: string }\nnode_templates:\n${elements.flat().join('')}`;
}

/** The times between frames while the mouse drags the node, in order of length. */
async function frameTimes(page: Page, node: Locator): Promise<number[]> {
  const { x, y } = (await node.locator('.name').boundingBox()) as { x: number; y: number };
  await page.mouse.move(x + 2, y + 1);
  await page.mouse.down();
  const frames = await page.evaluateHandle(
    '(() => { const times = []; const tick = (now) => { times.push(now); requestAnimationFrame(tick); }; requestAnimationFrame(tick); return times; })()',
  );
  await page.mouse.move(x + MOVES, y + MOVES / 2, { steps: MOVES });
  const times = (await frames.jsonValue()) as number[];
  await page.mouse.up();
  const moved = await node.locator('.name').boundingBox();
  if (Math.abs((moved?.x ?? x) - x) < MOVES / 2) throw new Error('The node did not follow the mouse.');
  return times
    .slice(1)
    .map((time, index) => time - (times[index] as number))
    .sort((a, b) => a - b);
}

export async function benchDesigner(): Promise<void> {
  const out = emptyFolder('designer');
  await measure([...stackdex, 'build', 'builtin', '--out', out]);
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(pathToFileURL(join(out, 'site/en/designer.html')).href);
    await page.locator('.cm-content').press('ControlOrMeta+a');
    await page.keyboard.insertText(blueprint());
    for (const [label, id] of [
      ['A server, with 2 lines', 'server-2-0'],
      ['A VPC, with 3 subnets and 32 lines', 'vpc-2'],
    ]) {
      const times = await frameTimes(page, page.locator(`[data-node="${id}"]`));
      const at = (share: number): string => `${times[Math.ceil(share * times.length) - 1]?.toFixed(1)} ms`;
      console.log(`  ${label}: median frame ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)}`);
    }
  } finally {
    await browser.close();
  }
}
