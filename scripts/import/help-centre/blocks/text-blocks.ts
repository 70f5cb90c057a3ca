import {
  AOS_SECTION,
  ENTRY_NAME,
  FOOTER,
  isAosSection,
  type Section,
  sectionOf,
  TABLE_HEADER,
} from '../labels.ts';
import { type Block, type Page, type TextBlock, tidy } from './block.ts';
import { tablesAndText } from './text-tables.ts';

/** Copies that hold one section are titled "… RFS-<name>:<section>". */
const SECTION_TITLE = new RegExp(
  `^.{0,30}?(?:RFS|AOS)\\s*-\\s*(${ENTRY_NAME})\\s*[:：]\\s*(${AOS_SECTION})(?=\\s|-|$)(?:-\\S*)?`,
  'i',
);
const INLINE_HEADING = new RegExp(
  `(?<=^|\\s)(?<!(?:表|Table) ?\\d{1,3}\\s{1,4})(${AOS_SECTION})(?=\\s|$)`,
  'gi',
);
const LONE_NAME = new RegExp(`^[# ]*${ENTRY_NAME} *$`, 'm');
const HEADER_AHEAD = new RegExp(`^${TABLE_HEADER}`, 'i');
const FENCE = /^\s*(?:```|~~~)/;

interface Piece {
  type: TextBlock['type'];
  text: string;
  line: number;
}

/** A heading is a line of its own, unless the line is the first cell of a table's header. */
function isHeadingLine(lines: readonly string[], index: number): boolean {
  const line = lines[index] ?? '';
  const above = lines
    .slice(Math.max(0, index - 2), index)
    .join('')
    .trim();
  if (sectionOf(line) === undefined || /(?:表|Table) ?\d+$/.test(above)) return false;
  return !HEADER_AHEAD.test(
    lines
      .slice(index, index + 8)
      .join('\n')
      .trim(),
  );
}

function piecesOfLine(text: string, line: number, isFlat: boolean): Piece[] {
  const titled = SECTION_TITLE.exec(text);
  if (titled) {
    const [whole, name = '', section = ''] = titled;
    const opening: Piece[] = [
      { type: 'title', text: name, line },
      { type: 'heading', text: section, line },
    ];
    return [...opening, ...piecesOfLine(text.slice(whole.length), line, isFlat)];
  }
  const footerAt = text.search(FOOTER);
  const own = footerAt < 0 ? text : text.slice(0, footerAt);
  const parts = isFlat ? own.split(INLINE_HEADING) : [own];
  const pieces = parts.map(
    (part, index): Piece => ({ type: index % 2 ? 'heading' : 'text', text: part, line }),
  );
  return footerAt < 0 ? pieces : [...pieces, { type: 'footer', text: '', line }];
}

function markdownHeading(text: string, line: number, isFirst: boolean): Piece | undefined {
  const [, marks, heading = ''] = /^(#{1,6}) +(.*)/.exec(text) ?? [];
  if (!marks) return undefined;
  if (sectionOf(heading)) return { type: 'heading', text: heading, line };
  // Later in a page, "# …" is more likely a comment in a sample.
  if (LONE_NAME.test(heading) || (marks === '#' && isFirst))
    return { type: 'title', text: heading.trim(), line };
  return marks === '#' ? undefined : { type: 'text', text: heading, line };
}

function piecesOf(lines: readonly string[], firstLine: number, isFlat: boolean): Piece[] {
  const firstHeading = lines.findIndex((text) => text.startsWith('#') || sectionOf(text));
  let indent: number | undefined;
  return lines.flatMap((text, index): Piece | Piece[] => {
    const line = firstLine + index;
    if (FENCE.test(text)) {
      indent = indent === undefined ? text.search(/\S/) : undefined;
      return { type: 'text', text: '', line };
    }
    if (indent !== undefined)
      return { type: 'code', text: text.slice(Math.min(indent, text.search(/\S|$/))), line };
    if (isHeadingLine(lines, index)) return { type: 'heading', text, line };
    return markdownHeading(text, line, index === firstHeading) ?? piecesOfLine(text, line, isFlat);
  });
}

/** Words that are a heading in one place are plain text in another. */
function isRealHeading(section: Section, current: Section | undefined): boolean {
  // These start a page, whatever words of the site's navigation came before.
  if (section === 'description') return true;
  if (section === 'structure') return current !== 'request' && current !== 'response';
  // 关联关系 is also a kind of relationship.
  if (section === current) return section !== 'relationships';
  return current === undefined || isAosSection(section) === isAosSection(current);
}

function demoteFalseHeadings(pieces: Piece[]): Piece[] {
  let current: Section | undefined;
  return pieces.map((piece) => {
    const section = piece.type === 'heading' ? sectionOf(piece.text) : undefined;
    if (section && !isRealHeading(section, current)) return { ...piece, type: 'text' };
    if (piece.type !== 'text' && piece.type !== 'code') current = section;
    return piece;
  });
}

function joinPieces(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    const last = joined.at(-1);
    if (last?.type === piece.type && (piece.type === 'text' || piece.type === 'code')) {
      last.text += (piece.line === pieces[index - 1]?.line ? '' : '\n') + piece.text;
    } else joined.push(piece);
  }
  return joined;
}

function pageOf(file: string, lines: readonly string[], firstLine: number, isFlat: boolean): Page {
  const pieces = joinPieces(demoteFalseHeadings(piecesOf(lines, firstLine, isFlat)));
  const lastSection = sectionOf(pieces.findLast(({ type }) => type === 'heading')?.text ?? '');
  const end = isAosSection(lastSection) && lastSection !== 'structure' ? 'missing' : 'expected';
  const blocks = pieces.flatMap(({ type, text, line }, index): Block[] => {
    if (type === 'text') return tablesAndText(text, line, index < pieces.length - 1 ? 'seen' : end);
    return [{ type, text: text.trimEnd(), line }];
  });
  return { file, blocks };
}

/** Text with no heading or title on a line of its own is a list of search results, a fragment a line. */
export function textPages(file: string, source: string): Page[] {
  const text = tidy(source);
  const lines = text.split('\n');
  const hasHeadingLines = lines.some((line) => sectionOf(line.replace(/^#+ /, '')));
  const filled = lines.filter((line) => line.trim());
  if (hasHeadingLines || LONE_NAME.test(text) || SECTION_TITLE.test(filled[0] ?? '')) {
    return [pageOf(file, lines, 1, !hasHeadingLines || SECTION_TITLE.test(filled[0] ?? ''))];
  }
  return lines.flatMap((line, index) =>
    line.trim() ? { ...pageOf(file, [line], index + 1, true), isFragment: filled.length > 1 } : [],
  );
}
