import { type ComponentChild, h } from 'preact';
import { useState } from 'preact/hooks';
import { listsEveryField } from '../../../check/fields/place.ts';
import { mustBeSet } from '../../../check/fields/presence.ts';
import { childAt, scalar } from '../../../design/content.ts';
import { fillProperty, setProperty, unsetProperty } from '../../../design/operations/properties.ts';
import { fieldOf, shapeOf } from '../../../design/slots.ts';
import { words } from '../words.ts';
import { signButton, textBox } from './controls.ts';
import { helpOf, problemsOf } from './notes.ts';
import { change, inside, labelOf, type Property } from './property.ts';
import { sourceButton, valueControl } from './value-control.ts';

/** The text decides where it has a list or a map, and the catalog where it has nothing. */
function formOf({ content, slot }: Property): 'scalar' | 'list' | 'map' | 'code' {
  const shape = shapeOf(slot);
  if (!content) return shape === 'object' ? 'map' : shape;
  if (content.kind === 'scalar') return String(content.value).includes('\n') ? 'code' : 'scalar';
  if (content.kind === 'input' || content.kind === 'reference') return shape === 'scalar' ? shape : 'code';
  return content.kind;
}

function expression({ bench, content }: Property): ComponentChild {
  const span = content?.span;
  const onClick = (): void => {
    if (span) bench.editor.reveal(span);
    bench.editor.view.focus();
  };
  return h(
    'button',
    { type: 'button', class: 'expression', title: words.editInText, onClick },
    span && bench.sheet?.text.slice(span.from, span.to),
  );
}

function addButton(label: string, added: Property): ComponentChild {
  const onClick = (): unknown => change(added, fillProperty);
  return h(
    'button',
    { type: 'button', class: 'add', 'aria-label': words.addTo(label), onClick },
    `+ ${words.add}`,
  );
}

function items(property: Property): ComponentChild {
  const written = property.content?.kind === 'list' ? property.content.items : [];
  const hasRoom =
    written.length < (fieldOf(property.slot)?.constraints?.maxItems ?? Number.POSITIVE_INFINITY);
  return [
    written.map((_, index) => row(inside(property, index))),
    hasRoom && addButton(labelOf(property), inside(property, written.length)),
  ];
}

function row(property: Property): ComponentChild {
  const { content, slot, path } = property;
  const step = path.at(-1);
  const field = fieldOf(slot);
  const isItem = typeof step === 'number' || field?.name !== step;
  const form = formOf(property);
  const label = labelOf(property);
  const id = `ui:property:${encodeURIComponent(label)}`;
  const help = !isItem && helpOf(property, `${id}:help`);
  const found = problemsOf(property, form === 'list' || form === 'map', `${id}:problems`);
  const describedBy =
    [found && `${id}:problems`, help && `${id}:help`].filter(Boolean).join(' ') || undefined;
  const remove = content && signButton('×', words.unset(label), () => change(property, unsetProperty));
  const heading = h(
    'div',
    { class: 'property-name' },
    h(
      form === 'scalar' ? 'label' : 'span',
      { for: form === 'scalar' ? id : undefined },
      typeof step === 'number' ? `#${step + 1}` : step,
    ),
    field && mustBeSet(field) && h('span', { class: 'needed' }, words.required),
    remove,
  );
  const bodies = {
    scalar: () =>
      h(
        'div',
        { class: 'value' },
        valueControl(property, { id, 'aria-label': label, 'aria-describedby': describedBy }),
        sourceButton(property),
      ),
    code: () => expression(property),
    list: () => h('div', { class: content && 'nested' }, items(property)),
    map: () =>
      content ? h('div', { class: 'nested' }, h(Fields, { property })) : addButton(label, property),
  };
  return h(
    'div',
    { class: 'property', key: step },
    heading,
    form !== 'scalar' && help,
    bodies[form](),
    found,
    form === 'scalar' && help,
  );
}

function newKey(property: Property): ComponentChild {
  const addKey = async (key: string): Promise<boolean> => {
    if (key === '' || childAt(property.content, key)) return false;
    const added = inside(property, key);
    return change(
      added,
      shapeOf(added.slot) === 'scalar'
        ? (draft, id, path) => setProperty(draft, id, path, scalar(''))
        : fillProperty,
    );
  };
  return textBox('', addKey, {
    class: 'new-key',
    placeholder: words.keyHint,
    'aria-label': words.newKey(labelOf(property) || property.node.name),
  });
}

/** The fields of an object. Those that were neither required nor set at first are behind a button, and stay there. */
export function Fields({ property }: { property: Property }): ComponentChild {
  const { content, slot, path } = property;
  const known = shapeOf(slot) === 'object' ? (slot?.fields ?? []).filter(({ readOnly }) => !readOnly) : [];
  const written =
    content?.kind === 'map'
      ? [...content.entries.keys()].filter((key) => path.length > 0 || key !== 'depends_on')
      : [];
  const [isOpen, setOpen] = useState(known.length <= 6);
  const [shown] = useState(new Set(known.filter(mustBeSet).map(({ name }) => name)));
  const optional = known
    .filter(({ name, deprecated }) => !shown.has(name) && !deprecated)
    .map(({ name }) => name);
  // A row that moved when its value was set would lose the focus.
  for (const name of written) if (!isOpen || shown.size === 0 || !optional.includes(name)) shown.add(name);
  const first = [...shown].filter(
    (name) => written.includes(name) || known.some((field) => field.name === name),
  );
  const rest = optional.filter((name) => !shown.has(name));
  const takesOtherKeys = !slot?.fields || shapeOf(slot) === 'map' || !listsEveryField(slot);
  return [
    [...first, ...(isOpen ? rest : [])].map((name) => row(inside(property, name))),
    !isOpen &&
      rest.length > 0 &&
      h(
        'button',
        { type: 'button', class: 'add', onClick: () => setOpen(true) },
        words.otherFields(rest.length),
      ),
    takesOtherKeys && (isOpen || rest.length === 0) && newKey(property),
  ];
}
