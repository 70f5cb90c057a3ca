import type { Parent, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { defaultSchema, type Schema, sanitize } from 'hast-util-sanitize';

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

/** Turns `<instance_id>` and the like back into text, and tells whether any real markup is left. */
function keepPlaceholders(parent: Parent): boolean {
  let hasMarkup = false;
  for (const [index, node] of parent.children.entries()) {
    if (node.type === 'raw' && !isMarkup(node.value))
      parent.children[index] = { type: 'text', value: node.value };
    else if (node.type === 'raw' || ('children' in node && keepPlaceholders(node))) hasMarkup = true;
  }
  return hasMarkup;
}

/** Leaves no raw HTML in the tree, only harmless elements. */
export function sanitizeHtml(tree: Root): Root {
  return keepPlaceholders(tree) ? (sanitize(raw(tree), schema) as Root) : tree;
}
