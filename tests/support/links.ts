import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as unescapeHtml } from 'html-escaper';
import { globSync } from 'tinyglobby';

const ROOT = 'http://site.test/some/folder/';

function attributeValues(html: string, names: string) {
  const pattern = new RegExp(`\\s(?:${names})="([^"]*)"`, 'g');
  return (html.match(/<[a-z](?:[^>"]|"[^"]*")*>/g) ?? []).flatMap((tag) =>
    [...tag.matchAll(pattern)].map(([, value]) => unescapeHtml(value)),
  );
}

/** Every broken link, missing anchor and repeated id of a site, as if it were hosted in a subfolder. */
export function linkFaults(folder: string) {
  const files = new Set(globSync('**', { cwd: folder }));
  const faults: string[] = [];
  const idsByPage = new Map<string, Set<string>>();
  const links = new Map<string, string>();
  for (const page of [...files].filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(join(folder, page), 'utf8').replace(/<base [^>]*>/, '');
    const ids = attributeValues(html, 'id');
    idsByPage.set(page, new Set(ids));
    if (new Set(ids).size < ids.length) faults.push(`${page}: an id repeats`);
    for (const link of attributeValues(html, 'href|src')) {
      if (!/^(?:https?:\/\/|mailto:)/i.test(link))
        links.set(new URL(link, ROOT + encodeURI(page)).href, page);
    }
  }
  for (const [link, page] of links) {
    const [path, anchor] = link
      .slice(ROOT.length)
      .replace(/\?[^#]*/, '')
      .split('#')
      .map(decodeURIComponent);
    const found = link.startsWith(ROOT) && files.has(path) && (!anchor || idsByPage.get(path)?.has(anchor));
    if (!found) faults.push(`${page}: ${link}`);
  }
  return { faults, checked: links.size };
}
