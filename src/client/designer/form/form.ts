import { type ComponentChild, h, render } from 'preact';
import { localize } from '../../../catalog/localize.ts';
import { referenceTo } from '../../../check/fields/place.ts';
import type { Link } from '../../../design/graph.ts';
import type { DesignNode } from '../../../design/sheet.ts';
import { plainText } from '../../../search/plain-text.ts';
import { language } from '../../editor/messages.ts';
import { referenceLink } from '../../editor/reference-card.ts';
import { element } from '../../element.ts';
import { offerConnections, rename, unlink } from '../actions.ts';
import { words } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { signButton, textBox } from './controls.ts';
import { Fields } from './fields.ts';

function linkRow(bench: Workbench, link: Link, seenFrom?: string): ComponentChild {
  const [from, to] = [link.from, link.to].map((id) => (id === seenFrom ? '' : bench.nameOf(id)));
  return h(
    'li',
    { key: `${link.from}\n${link.to}` },
    h('span', {}, `${from} → ${to}`),
    h('span', { class: 'muted' }, link.fields.join(', ') || words.linkKinds[link.kind]),
    signButton('×', words.disconnectFrom((to || from) as string), () => unlink(bench, link)),
  );
}

function nodeForm(bench: Workbench, node: DesignNode): ComponentChild {
  const { id, name, type, place, properties } = node;
  const links = bench.graph.links.filter(({ from, to }) => from === id || to === id);
  const reference = place && referenceLink(place.catalog, referenceTo(place));
  const onConnect = (event: Event): void => offerConnections(bench, node, event.currentTarget as Element);
  return [
    textBox(name, (typed) => rename(bench, node, typed.trim()), {
      class: 'node-name',
      'aria-label': words.name,
    }),
    h(
      'p',
      { class: 'node-type' },
      reference ? h('a', { href: reference.href, target: reference.target }, type) : type,
    ),
    h('p', { class: 'help' }, place ? plainText(localize(place.entry.summary, language)) : words.unknownType),
    h('h2', {}, words.connections),
    links.length > 0 &&
      h(
        'ul',
        { class: 'links' },
        links.map((link) => linkRow(bench, link, id)),
      ),
    h('button', { type: 'button', class: 'add', onClick: onConnect }, words.connect),
    h('h2', {}, words.properties),
    h(Fields, { key: id, property: { bench, node, path: [], slot: place, content: properties } }),
  ];
}

function contents(bench: Workbench): ComponentChild {
  const { selection, selectedLink } = bench;
  const node = selection.length === 1 ? bench.node(selection[0]) : undefined;
  if (node) return nodeForm(bench, node);
  if (selectedLink) return h('ul', { class: 'links' }, linkRow(bench, selectedLink));
  return [
    h(
      'p',
      { class: 'muted' },
      selection.length > 1 ? words.selected(selection.length) : words.nothingSelected,
    ),
    h(
      'dl',
      { class: 'shortcuts' },
      words.shortcuts.map(([keys, effect]) => [h('dt', {}, h('kbd', {}, keys)), h('dd', {}, effect)]),
    ),
  ];
}

/** The selected node's name, connections and properties. */
export function propertyForm(bench: Workbench): HTMLElement {
  const form = element('section', { class: 'form', 'aria-label': words.properties, tabindex: '0' });
  const show = (): void => {
    const hadFocus = form.contains(document.activeElement);
    render(h('fieldset', { disabled: bench.isStale }, contents(bench)), form);
    // The control that had the focus may have been taken out by its own action.
    if (hadFocus && !form.contains(document.activeElement)) form.focus({ preventScroll: true });
  };
  bench.on(['picture', 'selection', 'findings'], show);
  bench.on(['selection'], () => form.scrollTo(0, 0));
  show();
  return form;
}
