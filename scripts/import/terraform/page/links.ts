import type { EntryKind } from '../../../../src/catalog/vocabulary.ts';
import { type PageKind, pageAt } from '../layout.ts';
import { withoutAnchors } from './label.ts';

/** Makes a slice of a page fit to stand alone. */
export type Tidy = (markdown: string) => string;

/** The name in this catalog of the entry or guide that a page's file name stands for. */
export type NameOfPage = (kind: PageKind, stem: string) => string | undefined;

export interface LinkContext {
  provider: string;
  nameOfPage: NameOfPage;
}

const FOLDERS: Partial<Record<EntryKind | 'guide', string>> = {
  element: 'resources',
  'data-source': 'data-sources',
  ephemeral: 'ephemeral-resources',
  function: 'functions',
  guide: 'guides',
};

/** Code is matched so that it is passed over. */
const CODE_OR_MARKUP =
  /```[\s\S]*?(?:```|$(?![\s\S]))|`[^`\n]*`|(!?)\[((?:[^[\]]|\[[^[\]]*\]){1,500})\](?:\(<?([^\s()<>]*(?:\([^\s()]*\)[^\s()<>]*)?)>?(?: "[^"\n]*")?\)|\[([^[\]\n]{1,100})\])|^( *)[-~!]> ?/gm;
const NEEDS_WORK = /\]\(|\]\[|[-~!]>|<a /;

/** Callouts become quotations. A link leads to an entry, a guide or the web, or else it becomes its text. */
export function tidyFor(
  kind: PageKind,
  definitions: ReadonlyMap<string, string>,
  context: LinkContext,
): Tidy {
  const replace = (
    all: string,
    image = '',
    text?: string,
    inline?: string,
    label?: string,
    indent?: string,
  ): string => {
    if (indent !== undefined) return `${indent}> `;
    const address = inline ?? definitions.get(label?.toLowerCase() ?? '');
    if (text === undefined || address === undefined) return all;
    const target =
      siteTarget(address, kind, context) ?? (/^(?:https?|mailto):/i.test(address) ? address : undefined);
    if (target === undefined) return text;
    return target === inline ? all : `${image}[${text}](${target})`;
  };
  return (markdown) =>
    NEEDS_WORK.test(markdown) ? withoutAnchors(markdown).replace(CODE_OR_MARKUP, replace) : markdown;
}

function siteTarget(
  address: string,
  from: PageKind,
  { provider, nameOfPage }: LinkContext,
): string | undefined {
  const path = address.replace(/[#?].*/, '');
  const absolute = /^(?:[a-z]+:|\/)/i.test(path);
  const owner = /\/providers\/(?:[\w-]+\/([\w-]+)\/[\w.]+\/docs|([\w-]+))\//.exec(path);
  if (path === '' || (absolute && (owner?.[1] ?? owner?.[2]) !== provider)) return undefined;
  const file = path.replace(/(?:\.html)?(?:\.md|\.markdown)?$/, '.md').replace(/^\.\//, '');
  const page = pageAt(file.includes('/') ? file : `${FOLDERS[from] ?? '.'}/${file}`);
  const name = page && nameOfPage(page.kind, page.stem);
  if (!page || name === undefined || !/^[\w.-]+$/.test(name)) return undefined;
  return page.kind === 'guide' ? `guide:${name}` : `entry:${page.kind}/${name}`;
}
