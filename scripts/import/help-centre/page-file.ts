import { dirname } from 'node:path';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { InputError } from '../../files/problem.ts';
import { MEGABYTE, readBytes } from '../../files/read-text.ts';
import { AOS_SECTION, ENTRY_NAME, REQUEST_LINE, RETIRED, TABLE_HEADER } from './labels.ts';

const MAX_PAGE_BYTES = 8 * MEGABYTE;
const CHARSET_SEARCH_BYTES = 65_536;

export const isPageFile = (file: string): boolean => /\.(?:[xm]?html?|mht|md|markdown|txt|text)$/i.test(file);

/** Leaves out the frames that a browser saves in a folder beside their page. */
export function pageFiles(files: readonly string[]): string[] {
  const pages = files.filter(isPageFile);
  const assetFolders = new Set(pages.map((file) => file.replace(/\.html?$/i, '_files')));
  return pages.filter((file) => !assetFolders.has(dirname(file)));
}

export const isWebArchive = (text: string): boolean =>
  /^Content-Type: multipart\/related/im.test(text.slice(0, 2000));

export function readPageFile(file: string): string {
  const bytes = readBytes(file, MAX_PAGE_BYTES);
  const encoding = getEncoding(bytes, { defaultEncoding: 'utf-8', maxBytes: CHARSET_SEARCH_BYTES });
  try {
    // Node's own decoder refuses some characters that browsers accept in GBK.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new InputError(
      { file, message: `The file is not ${encoding.toUpperCase()} text.`, hint: 'Save it as UTF-8.' },
      { cause },
    );
  }
}

const AOS_HEADING = new RegExp(`(?:^|[\\s:：])(?:${AOS_SECTION})(?:\\s|$)`, 'i');
const HEADER = new RegExp(TABLE_HEADER, 'i');
const NAME = new RegExp(`\\b${ENTRY_NAME}`);
const RETIRED_ELEMENT = new RegExp(`\\b${ENTRY_NAME} ?(?:元素|element)`);

export function looksLikePage(source: string): boolean {
  if (isWebArchive(source)) return /^Snapshot-Content-Location: \S*huaweicloud/im.test(source.slice(0, 2000));
  const text = source
    .replace(/<[^<>]*>|&nbsp;/g, '\n')
    .replaceAll('*', '')
    .replace(/^[ \t]+/gm, '');
  if (/^[#\d. ]*UR[IL]\s*$/im.test(text) && REQUEST_LINE.test(text.replaceAll('`', ''))) return true;
  if (/模型说明|模型属性|blueprint ?样例|Element (?:Description|Properties)\s|RFS-\S+[:：]/i.test(text))
    return true;
  if (RETIRED_ELEMENT.test(text) && RETIRED.test(text)) return true;
  const isStructure =
    /字段(?:数据结构)?说明|field description/i.test(text) || (AOS_HEADING.test(text) && NAME.test(text));
  return isStructure && HEADER.test(text);
}
