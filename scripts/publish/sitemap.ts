import { escape as escapeXml } from 'html-escaper';
import type { OutputFile } from './output-file.ts';

/** The sitemap protocol's limit for one file. */
const ADDRESSES_PER_FILE = 50_000;

function xmlFile(path: string, root: string, item: string, addresses: readonly string[]): OutputFile {
  const items = addresses.map((address) => `<${item}><loc>${escapeXml(address)}</loc></${item}>\n`).join('');
  const namespace = 'http://www.sitemaps.org/schemas/sitemap/0.9';
  return {
    path,
    content: `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="${namespace}">\n${items}</${root}>\n`,
  };
}

export function sitemapFiles(siteUrl: string, pages: readonly string[]): OutputFile[] {
  const addresses = pages.map((page) => siteUrl + encodeURI(page));
  if (addresses.length <= ADDRESSES_PER_FILE) return [xmlFile('sitemap.xml', 'urlset', 'url', addresses)];
  const parts = Array.from({ length: Math.ceil(addresses.length / ADDRESSES_PER_FILE) }, (_, part) =>
    xmlFile(
      `sitemap-${part + 1}.xml`,
      'urlset',
      'url',
      addresses.slice(part * ADDRESSES_PER_FILE, (part + 1) * ADDRESSES_PER_FILE),
    ),
  );
  return [
    xmlFile(
      'sitemap.xml',
      'sitemapindex',
      'sitemap',
      parts.map(({ path }) => siteUrl + path),
    ),
    ...parts,
  ];
}
