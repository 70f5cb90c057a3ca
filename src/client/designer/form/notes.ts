// What stands beside a value in the form: the reference's words and the checker's.
import { type ComponentChild, h } from 'preact';
import { localize } from '../../../catalog/localize.ts';
import { fieldPath } from '../../../design/content.ts';
import { fieldOf } from '../../../design/slots.ts';
import { describeConstraints } from '../../../i18n/constraints.ts';
import { plainText } from '../../../search/plain-text.ts';
import { language, pageSay } from '../../editor/messages.ts';
import type { Property } from './property.ts';

export function helpOf({ slot }: Property, id: string): ComponentChild {
  const field = fieldOf(slot);
  const limits = describeConstraints(
    { ...field?.advisory, ...field?.constraints, values: undefined },
    language,
  );
  const notes = [
    plainText(localize(field?.description, language)),
    limits.join(pageSay.listSeparator),
  ].filter(Boolean);
  return (
    notes.length > 0 &&
    h(
      'div',
      { id },
      notes.map((note) => h('p', { class: 'help', title: note }, note)),
    )
  );
}

/** A value that `holdsOthers` leaves their findings to them. */
export function problemsOf(
  { bench, node, content, path }: Property,
  holdsOthers: boolean,
  id: string,
): ComponentChild {
  const findings =
    content?.span && !holdsOthers
      ? bench.findingsIn(content.span)
      : bench.findingsIn(node.span).filter(({ reference, rule }) => {
          const isAboutIt = reference?.field === fieldPath(path) && typeof path.at(-1) === 'string';
          return (
            isAboutIt && (content ? rule === 'item-count' || rule === 'deprecated' : rule === 'missing-field')
          );
        });
  const lines = findings.map(({ severity, message }) => h('p', { class: `problem ${severity}` }, message));
  return lines.length > 0 && h('div', { id, lang: 'en' }, lines);
}
