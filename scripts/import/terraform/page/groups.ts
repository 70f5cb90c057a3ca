import { slug } from 'github-slugger';
import type { List } from 'mdast';
import { type Block, blockOf, headingText, isBlock, isCallout } from './blocks.ts';
import { type Bullet, itemText, type Part, readBullets } from './bullet.ts';
import type { Flags } from './flags.ts';
import { anchorsIn, type Label, namesInHeading, namesInOpening, withoutAnchors } from './label.ts';
import type { Section } from './page.ts';
import { withoutPointers } from './pointers.ts';

/** The bullets of one block, or of the top level when there is no label. */
export interface Group {
  label: Label | undefined;
  line: number;
  part: Part;
  bullets: Bullet[];
}

/** Prose among the bullets that belongs to none of them. */
export interface Remark {
  heading: string;
  text: string;
}

const MODE = /^\*{0,2}(required|optional|read-only)(?: arguments?| attributes?)?:?\*{0,2}:?$/i;
const MODE_FLAGS: Record<string, Flags> = {
  required: { required: true },
  optional: { required: false },
  'read-only': { readOnly: true },
};
const TOP_LEVEL = /^(?:general|common|top[- ]level|root) (?:arguments|attributes|parameters)$/i;
const STOCK_OPENING = /\bfollowing\b|^in addition|\b(?:supported|exported|available):?$/i;
const BLOCK_OPENING = /:$|\b(?:support|contain|export|accept)s?\b|\bfollowing\b/i;
/** An opening line that was indented, or not set off, and so became the end of the item before it. */
const TRAILING_OPENING =
  /\n *(?:<a (?:name|id)=[^\n]*\n* *)?(?:The `[^\n]{1,200} blocks? (?:support|contain)s?:)$|\n *<a (?:name|id)=[^\n]*$/;

/** Reads one section's bullets in order, keeping track of the block that they describe. */
export class GroupReader {
  readonly groups: Group[] = [];
  readonly remarks: Remark[] = [];
  #group: Group;
  /** The group of the latest heading, to which a stock line such as "The following are optional:" returns. */
  #headingGroup: Group;
  #heading: string;
  #mode: Flags | undefined;
  /** Subheadings can switch it within a block. */
  #part: Part;
  #anchors: string[] = [];
  /** The last bullet above the latest "Optional" or the like. What follows that line is not about it. */
  #closed: Bullet | undefined;

  constructor(section: Section, part: Part, label: Label | undefined) {
    this.#part = part;
    this.#group = this.#headingGroup = this.#open(label, section.heading.line, part);
    this.#heading = section.title;
    for (const [index, block] of section.blocks.entries()) {
      if (isBlock(block, 'list')) this.#readList(block);
      else if (isBlock(block, 'heading')) this.#readHeading(block);
      else if (isBlock(block, 'code')) this.#addRemark(block.text, this.#previous);
      else if (!isBlock(block, 'thematicBreak')) {
        this.#readProse(block.text, block.line, opensList(section.blocks, index));
      }
    }
  }

  get #previous(): Bullet | undefined {
    const last = this.#group.bullets.at(-1);
    return last === this.#closed ? undefined : last;
  }

  #open(label: Label | undefined, line: number, part = this.#group.part): Group {
    this.#group = { label, line, part, bullets: [] };
    this.groups.push(this.#group);
    this.#part = part;
    this.#mode = undefined;
    return this.#group;
  }

  #openLabelled(names: readonly string[], line: number, anchors: string[] = []): Group {
    return this.#open({ names: [...names], anchors: [...this.#anchors.splice(0), ...anchors] }, line);
  }

  #readMode(text: string): boolean {
    const mode = MODE.exec(text)?.[1];
    if (!mode) return false;
    this.#mode = MODE_FLAGS[mode.toLowerCase()];
    this.#closed = this.#group.bullets.at(-1);
    return true;
  }

  #readHeading(block: Block): void {
    const title = headingText(block);
    const part = /^(argument|attribute)s?(?: reference)?$/i.exec(title)?.[1]?.toLowerCase();
    if (part && this.#headingGroup.label) this.#part = `${part}s` as Part;
    else if (part) this.#headingGroup = this.#open(undefined, block.line, `${part}s` as Part);
    else if (TOP_LEVEL.test(title)) this.#headingGroup = this.#open(undefined, block.line);
    else if (this.#readMode(title)) this.#group = this.#headingGroup;
    else {
      const anchors = [...anchorsIn(block.text), slug(title)];
      this.#headingGroup = this.#openLabelled(namesInHeading(title), block.line, anchors);
      this.#heading = title;
    }
  }

  #readProse(source: string, line: number, beforeList: boolean): void {
    const anchors = anchorsIn(source);
    const text = anchors.length > 0 ? withoutAnchors(source) : source;
    this.#anchors.push(...anchors);
    if (text === '' || this.#readMode(text)) return;

    const { label, bullets } = this.#group;
    const opening = beforeList && !isCallout(text) && (this.#anchors.length > 0 || BLOCK_OPENING.test(text));
    const names = opening ? namesInOpening(text) : [];
    if (!opening) this.#addRemark(text, this.#previous, beforeList);
    else if (label && bullets.length === 0) {
      label.names.push(...names);
      label.anchors.push(...this.#anchors.splice(0));
    } else if (names.length > 0 || this.#anchors.length > 0) {
      this.#openLabelled(names, line);
      if (this.#headingGroup.label) this.#heading = names[0] ?? this.#heading;
    } else if (STOCK_OPENING.test(text)) this.#group = this.#headingGroup;
    else if (bullets.length > 0) this.#openLabelled([], line);
    // An opening of several sentences says more than which block follows.
    if (opening && /\.\s+\S/.test(text)) this.#addRemark(text, undefined);
  }

  #readList({ node, source }: Block<List>): void {
    for (const child of node.children) {
      const item = blockOf(child, source);
      const content = itemText(item);
      const opening = /[:>]$/.test(content) ? TRAILING_OPENING.exec(content) : null;
      const bullets = readBullets(
        item,
        opening ? content.slice(0, opening.index).trimEnd() : content,
        this.#part,
      );
      const previous = this.#previous;
      for (const bullet of bullets) {
        if (this.#mode) bullet.flags = { ...this.#mode, ...bullet.flags };
        if (child.position?.start.column !== 1) bullet.indented = true;
        this.#group.bullets.push(bullet);
      }
      if (bullets.length === 0)
        this.#addRemark(item.text, previous, child !== node.children[0] || previous?.text.endsWith(':'));
      if (opening) this.#readProse(opening[0].trim(), item.line + 1, true);
    }
  }

  /** A note between two bullets, or one that speaks of the bullet before it, belongs to that bullet. */
  #addRemark(text: string, previous: Bullet | undefined, between = false): void {
    const speaksOfIt =
      text.includes(`\`${previous?.name}\``) || /\bthis (?:parameter|field|argument)\b/i.test(text);
    if (withoutPointers(text.replace(/^[*+-] /, '')) === '') {
      // Its link may be all that ties the bullet to its block.
      if (previous) previous.text += `\n${text.replace(/^[*+-] /, '')}`;
    } else if (previous && (between || speaksOfIt)) {
      previous.remarks ??= [];
      previous.remarks.push(text);
    } else this.remarks.push({ heading: this.#heading, text });
  }
}

/** Whether a list is next, or next after one note. */
function opensList(blocks: readonly Block[], index: number): boolean {
  const next = blocks[index + 1];
  const aside = next !== undefined && (isCallout(next.text) || MODE.test(next.text));
  return isBlock(aside ? blocks[index + 2] : next, 'list');
}
