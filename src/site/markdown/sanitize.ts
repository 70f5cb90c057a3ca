import type { Parent, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { defaultSchema, type Schema, sanitize } from 'hast-util-sanitize';
import { tagsNestTooDeep } from '../../catalog/markup-nesting.ts';

const TAGS =
  'a b blockquote br code dd del div dl dt em h1 h2 h3 h4 h5 h6 hr i img kbd li ol p pre span strong sub sup table tbody td tfoot th thead tr ul'.split(
    ' ',
  );

// Addresses are judged afterwards, for Markdown's links and HTML's alike.
const schema: Schema = {
  tagNames: TAGS,
  attributes: {
    a: ['href'],
    img: ['src', 'alt'],
    code: [['className', /^language-./]],
    ol: ['start'],
    td: ['colSpan', 'rowSpan'],
    th: ['colSpan', 'rowSpan'],
  },
  ancestors: defaultSchema.ancestors,
  strip: ['script', 'style'],
  protocols: {},
  required: {},
};

function isMarkup(html: string): boolean {
  return html.startsWith('<!--') || TAGS.includes(/^\s*<\/?([\w-]+)/.exec(html)?.[1]?.toLowerCase() ?? '');
}

/** Any tag that has to be closed. */
const NESTING_TAG = /<(\/?)(?!(?:br|hr|img|p|li|d[dt]|t[rdh])\b)[a-z][\w-]*(?=[\s>])/gi;

/** Turns raw HTML back into text unless it is wanted, and gives what is left. */
function keepRaw(parent: Parent, isWanted: (html: string) => boolean): string {
  let kept = '';
  for (const [index, node] of parent.children.entries()) {
    if (node.type !== 'raw') kept += 'children' in node ? keepRaw(node, isWanted) : '';
    else if (isWanted(node.value)) kept += node.value;
    else parent.children[index] = { type: 'text', value: node.value };
  }
  return kept;
}

/** Leaves no raw HTML in the tree, only harmless elements. A placeholder such as `<instance_id>` stays text. */
export function sanitizeHtml(tree: Root): Root {
  const markup = keepRaw(tree, isMarkup);
  if (markup === '') return tree;
  if (!tagsNestTooDeep(markup, NESTING_TAG)) return sanitize(raw(tree), schema) as Root;
  keepRaw(tree, () => false);
  return tree;
}
