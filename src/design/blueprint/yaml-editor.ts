import { isCollection, isMap, isScalar, type ParsedNode } from 'yaml';
import type { TextEdit } from '../../check/finding.ts';
import { type Content, nestedIn, type Path } from '../content.ts';
import { Refusal } from '../refusal.ts';
import { appendItem, removeItem } from '../text/brackets.ts';
import {
  hasBlankLine,
  indentAt,
  insertAt,
  lineEnd,
  linesAfter,
  removeLines,
  replace,
  startsLine,
} from '../text/lines.ts';
import { Anchors, type Collection, columnAt, type Member, membersOf, visitNodes } from './outline.ts';
import { blockItem, flowItem, type Style, scalarText } from './render.ts';
import { replaceValue } from './replace-value.ts';

/** One step of a path: a collection, and the member that the step names, if it is there. */
interface Stop {
  collection: Collection;
  members: Member[];
  member: Member | undefined;
}

/** Edits YAML and JSON in place, by paths from the root. */
export class YamlEditor {
  readonly #text: string;
  readonly #root: Collection;
  readonly #anchors: Anchors;
  readonly #style: Style;

  constructor(text: string, root: Collection, style: Style) {
    this.#text = text;
    this.#root = root;
    this.#anchors = new Anchors(root);
    this.#style = style;
  }

  /** Makes what is missing of the path. A new key of a block map goes before the key `before`, if it can. */
  put(path: Path, content: Content, before?: string): TextEdit[] {
    const stops = this.#follow(path);
    const stop = stops.at(-1) as Stop;
    const inner = nestedIn(path.slice(stops.length), content);
    if (stop.member) return this.#replace(stop, stop.member, inner);
    const step = path[stops.length - 1] as string | number;
    const parent = stops.at(-2);
    const fillsEmptyBrackets =
      stop.members.length === 0 && (inner.kind !== 'scalar' || isMap(stop.collection));
    if (fillsEmptyBrackets && parent?.member && !parent.collection.flow && this.#isOnOneLine(parent.member))
      return this.#replace(parent, parent.member, nestedIn([step], inner));
    return this.#append(stop, typeof step === 'string' ? step : undefined, inner, stops.length, before);
  }

  /** With `prune`, a collection that would be left empty goes too. */
  remove(path: Path, prune = false): TextEdit[] {
    const stops = this.#follow(path);
    const { collection, members, member } = stops.at(-1) as Stop;
    if (!member || stops.length < path.length) throw new Refusal('gone');
    this.#anchors.refuseIfNeeded(member);
    const text = this.#text;
    const parent = stops.at(-2)?.member;
    const isOnly = members.length === 1 && parent;
    if (collection.flow) {
      if (isOnly && prune) return this.remove(path.slice(0, -1));
      return removeItem(
        text,
        { from: collection.range[0], to: collection.range[1], items: members },
        members.indexOf(member),
      );
    }
    const empty = isMap(collection) ? '{}' : '[]';
    if (!startsLine(text, member.from)) {
      if (isOnly) return [replace(member, empty)];
      const end = lineEnd(text, member.to);
      return [replace({ from: member.from, to: end + text.slice(end).search(/\S/) })];
    }
    if (!isOnly) return [removeLines(text, member)];
    const heading = { from: parent.from, to: parent.markEnd };
    if (!prune) return [insertAt(parent.markEnd, ` ${empty}`), removeLines(text, member)];
    const hasComments = text.slice(heading.to, member.from).includes('#');
    return hasComments
      ? [removeLines(text, heading), removeLines(text, member)]
      : [removeLines(text, parent)];
  }

  /** Repeats a pair, with its comments, under another key. */
  copy(path: Path, key: string): TextEdit[] {
    const { collection, members, member } = this.#follow(path).at(-1) as Stop;
    if (!member?.keySpan) throw new Refusal('gone');
    // A second anchor of the same name would take over the aliases that follow it.
    visitNodes(member.value, ({ anchor }) => {
      if (anchor) throw new Refusal('shared', anchor);
    });
    const text = this.#text;
    const end = collection.flow ? member.to : lineEnd(text, member.to);
    const copy = scalarText(key, this.#style.json) + text.slice(member.keySpan.to, end);
    if (!collection.flow)
      return [linesAfter(text, end, [...this.#gap(members), copy], indentAt(text, member.from))];
    const upToIt = {
      from: collection.range[0],
      to: collection.range[1],
      items: members.slice(0, members.indexOf(member) + 1),
    };
    return appendItem(text, upToIt, { inline: copy, lines: [copy] });
  }

  /** Goes as far along the path as the text does. */
  #follow(path: Path): Stop[] {
    const stops: Stop[] = [];
    let node: ParsedNode | null = this.#root;
    for (const step of path) {
      this.#anchors.refuseIfShared(node);
      if (!node || (isScalar(node) && node.value === null)) break;
      if (!isCollection(node) || isMap(node) !== (typeof step === 'string'))
        throw new Refusal('computed', String(step));
      const members = membersOf(this.#text, node as Collection);
      const member = typeof step === 'number' ? members[step] : members.findLast(({ key }) => key === step);
      stops.push({ collection: node as Collection, members, member });
      if (!member) break;
      node = member.value;
    }
    return stops;
  }

  #isOnOneLine({ from, to }: Member): boolean {
    return lineEnd(this.#text, from) >= to;
  }

  #replace({ collection }: Stop, member: Member, content: Content): TextEdit[] {
    this.#anchors.refuseIfNeeded(member);
    return replaceValue(this.#text, collection, member, content, this.#style);
  }

  #append(
    { collection, members }: Stop,
    key: string | undefined,
    content: Content,
    depth: number,
    before?: string,
  ): TextEdit[] {
    const text = this.#text;
    const style = this.#style;
    if (collection.flow) {
      const brackets = { from: collection.range[0], to: collection.range[1], items: members };
      const spreads = style.json && content.kind !== 'scalar' && /\n./.test(text);
      return appendItem(text, brackets, flowItem(key, content, style), spreads ? style.unit : undefined);
    }
    const next = members.findIndex((member) => before !== undefined && member.key === before);
    const previous = (members[next - 1] ?? members.at(-1)) as Member;
    const gap = depth <= 2 ? this.#gap(members) : [];
    return [
      linesAfter(
        text,
        previous.to,
        [...gap, ...blockItem(key, content, style)],
        columnAt(text, previous.from),
      ),
    ];
  }

  /** A blank line, if the last members have one between them. */
  #gap(members: readonly Member[]): string[] {
    const [first, second] = members.slice(-2);
    return first && second && hasBlankLine(this.#text, { from: first.to, to: second.from }) ? [''] : [];
  }
}
