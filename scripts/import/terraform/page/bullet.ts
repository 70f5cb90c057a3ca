import type { ListItem } from 'mdast';
import { type Block, blockOf } from './blocks.ts';
import { type Flags, readFlags } from './flags.ts';
import { dottedPath, withoutAnchors } from './label.ts';

export type Part = 'arguments' | 'attributes';

/** A list item that documents a field: ``* `name` - (Optional) The name.`` */
export interface Bullet {
  /** A name or a dotted path. */
  name: string;
  line: number;
  part: Part;
  flags: Flags;
  text: string;
  /** Set in by a space: too little for Markdown to nest it, though that is often what was meant. */
  indented?: boolean;
  /** Notes that follow the item. They are shown, and no facts are read from them. */
  remarks?: string[];
  /** Items indented under it, which are either its fields or its values, and its text without them. */
  nested?: { bullets: Bullet[]; text: string };
}

const MAX_DEPTH = 32;
const NAME = String.raw`[A-Za-z_][\w./#*%[\]-]*`;
const START = new RegExp(
  String.raw`^(?:\[?\*{0,2}\x60(${NAME}) ?\x60\*{0,2}(?:\]\([^()]*\))?|\*\*([a-z_][\w.]*)\*\*(?= [(-]))(?=\s*(?:$|[-–—:：=(（A-Z]|block supports))\s*[-–—:：=]?\s*`,
);
/** `a` and `b`, or `member/members`. */
const SEVERAL_NAMES = /^`(\w+)(?:`(?:(?:,|,? and|,? or| ?\/) ?`\w+`){1,20}|\/\1s`)(?= +[-–(])/;
const BRACKETS = /^[*_]{0,2}[(（]((?:[^()（）]|\([^()]*\)){1,300})[)）][*_]{0,2}\s*(?:[-–—:.](?=\s))?\s*/;
const NESTED_ITEM = /\n *[*+-] +\*{0,2}`[A-Za-z_]/;

/** The item's text without its marker and the indentation that goes with it. */
export function itemText({ node, text }: Block<ListItem>): string {
  const marker = /^(?:[*+-]|\d+[.)]) */.exec(text)?.[0].length ?? 0;
  const content = text.slice(marker);
  if (!content.includes('\n')) return content;
  const indent = marker + (node.position?.start.column ?? 1) - 1;
  return content.replace(indent === 2 ? /\n {1,2}/g : new RegExp(`\n {1,${indent || 1}}`, 'g'), '\n');
}

/** A bullet for each field that the item starts with: none, one, or several that share their words. */
export function readBullets(item: Block<ListItem>, content: string, part: Part, depth = 0): Bullet[] {
  const several = SEVERAL_NAMES.exec(content)?.[0];
  const contents = several
    ?.match(/\b(?!(?:and|or)\b)\w+/g)
    ?.map((name) => `\`${name}\`${content.slice(several.length)}`);
  const bullets: Bullet[] = [];
  for (const each of contents ?? [content]) {
    const bullet = readBullet(item, each, part, depth);
    if (bullet) bullets.push(bullet);
  }
  return bullets;
}

function readBullet(item: Block<ListItem>, content: string, part: Part, depth: number): Bullet | undefined {
  const plain = content.startsWith('<a ') ? withoutAnchors(content) : content;
  const start = START.exec(plain);
  if (!start) return undefined;
  const rest = plain.slice(start[0].length);
  const bullet: Bullet = {
    name: dottedPath(start[1] ?? start[2] ?? ''),
    line: item.line,
    part,
    flags: {},
    text: rest.startsWith('block supports') ? rest.replace(/.*/, '') : rest,
  };
  takeFlags(bullet);
  const firstNested = depth < MAX_DEPTH ? bullet.text.search(NESTED_ITEM) : -1;
  if (firstNested >= 0) {
    const bullets = nestedBullets(item, part, depth + 1);
    if (bullets.length > 0) bullet.nested = { bullets, text: bullet.text.slice(0, firstNested).trimEnd() };
  }
  return bullet;
}

function takeFlags(bullet: Bullet): void {
  for (let round = 0; round < 2; round++) {
    const brackets = BRACKETS.exec(bullet.text);
    if (!brackets) return;
    const { flags, rest } = readFlags(brackets[1] ?? '');
    if (rest === brackets[1]) return;
    bullet.flags = round === 0 ? flags : { ...bullet.flags, ...flags };
    bullet.text = (rest ? `(${rest}) ` : '') + bullet.text.slice(brackets[0].length);
    if (rest) return;
  }
}

function nestedBullets({ node, source }: Block<ListItem>, part: Part, depth: number): Bullet[] {
  return node.children
    .flatMap((child) => (child.type === 'list' ? child.children : []))
    .flatMap((child) => {
      const item = blockOf(child, source);
      return readBullets(item, itemText(item), part, depth);
    });
}
