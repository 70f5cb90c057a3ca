import type { Change } from '../catalog/diff/change.ts';
import type { FieldNode } from '../catalog/field-tree.ts';
import type { Field } from '../catalog/model/field.ts';
import { escapeHtml } from './escape-html.ts';
import { fieldHtml } from './field-view.ts';
import type { Page } from './page.ts';
import { requiredFirst } from './skeleton/lines.ts';

export interface ListOptions {
  /** False for outputs and responses, where "required" means nothing. */
  settable: boolean;
  open: boolean;
  changesAt?: (anchor: string) => Change[];
  referenceTo?: (chain: readonly Field[]) => string | undefined;
}

/** The tree of fields. It joins strings, as a component for each field would take several times as long. */
export function fieldListHtml(
  page: Page,
  nodes: readonly FieldNode[],
  options: ListOptions,
  parents: readonly Field[] = [],
): string {
  const { settable, open, changesAt, referenceTo } = options;
  let html = '<ul class="fields">';
  for (const node of settable ? requiredFirst(nodes) : nodes) {
    const { anchor, field, children } = node;
    const chain = [...parents, field];
    html += `<li id="${escapeHtml(anchor)}">`;
    html += fieldHtml(page, node, {
      settable,
      changes: changesAt?.(anchor),
      reference: referenceTo?.(chain),
    });
    if (children.length > 0) {
      html += `<details${open ? ' open' : ''}><summary>${page.say.fieldCount(children.length)}</summary>`;
      html += `${fieldListHtml(page, children, options, chain)}</details>`;
    }
    html += '</li>';
  }
  return `${html}</ul>`;
}
