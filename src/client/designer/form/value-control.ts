import { type ComponentChild, h } from 'preact';
import { parseType } from '../../../catalog/field-type.ts';
import { convertScalar } from '../../../check/blueprint/scalar-types.ts';
import { type Scalar, scalar } from '../../../design/content.ts';
import {
  askForProperty,
  referTo,
  setProperty,
  unsetProperty,
} from '../../../design/operations/properties.ts';
import { fieldOf } from '../../../design/slots.ts';
import { say } from '../../editor/messages.ts';
import { type MenuItem, openMenu } from '../menu.ts';
import { words } from '../words.ts';
import { signButton, textBox } from './controls.ts';
import { change, labelOf, type Property } from './property.ts';

/** What stands in for a value that is not written out. */
function standIn({ bench, content, slot }: Property): string {
  if (content?.kind === 'input') return words.fromInput(content.name);
  if (content?.kind === 'reference')
    return `→ ${bench.nameOf(content.node)}${content.output ? `.${content.output}` : ''}`;
  const fallback = fieldOf(slot)?.default;
  return fallback === undefined || fallback === '' ? '' : say.defaultValue(String(fallback));
}

/** Text that does not fit the type is written as it is, for the checker to point out. */
function readTyped({ slot, content }: Property, text: string): Scalar {
  const { item } = parseType(fieldOf(slot)?.type);
  if (
    item === 'string' ||
    (item === 'any' && content?.kind === 'scalar' && typeof content.value === 'string')
  )
    return text;
  if (item === 'any' && /^(?:true|false)$/.test(text)) return text === 'true';
  const value = convertScalar({ value: text, text }, item === 'boolean' ? item : 'number');
  return value !== undefined && String(value) === text ? value : text;
}

function commit(property: Property, value: Scalar | undefined): Promise<boolean> {
  return change(
    property,
    value === undefined ? unsetProperty : (draft, id, path) => setProperty(draft, id, path, scalar(value)),
  );
}

/** For a scalar: its choices if the catalog lists them all, else a text box. */
export function valueControl(property: Property, attributes: Record<string, unknown>): ComponentChild {
  const { content, slot } = property;
  const field = fieldOf(slot);
  const written = content?.kind === 'scalar' ? (content.text ?? String(content.value)) : '';
  const common = { ...attributes, class: content && content.kind !== 'scalar' ? 'bound' : undefined };
  const choices = parseType(field?.type).item === 'boolean' ? [true, false] : field?.constraints?.values;
  if (choices) {
    const all = written === '' || choices.map(String).includes(written) ? choices : [...choices, written];
    const onChange = (event: Event): unknown =>
      commit(property, all[(event.currentTarget as HTMLSelectElement).selectedIndex - 1]);
    const options = all.map((choice) => h('option', { value: String(choice) }, String(choice)));
    return h(
      'select',
      { ...common, value: written, onChange },
      h('option', { value: '' }, standIn(property) || say.notSet),
      options,
    );
  }
  const advised = field?.advisory?.values;
  const list = advised && `${attributes.id}:choices`;
  return [
    textBox(written, (typed) => commit(property, typed === '' ? undefined : readTyped(property, typed)), {
      ...common,
      list,
      placeholder: standIn(property),
    }),
    advised &&
      h(
        'datalist',
        { id: list },
        advised.map((choice) => h('option', { value: String(choice) })),
      ),
  ];
}

function sources(property: Property): MenuItem[] {
  const { bench, node, slot } = property;
  const field = fieldOf(slot);
  const targets = bench.graph.nodes.filter(
    ({ id, place }) => id !== node.id && place && place.entry.name === field?.references,
  );
  return [
    ...targets.map((target) => ({
      label: `→ ${target.name}`,
      detail: target.type,
      action: () => change(property, (draft, id, path) => referTo(draft, id, path, target.id)),
    })),
    ...(field ? [{ label: words.newInput, action: () => change(property, askForProperty) }] : []),
    ...[...(bench.sheet?.inputs.keys() ?? [])].map((name) => ({
      label: words.fromInput(name),
      action: () =>
        change(property, (draft, id, path) => setProperty(draft, id, path, { kind: 'input', name })),
    })),
  ];
}

export function sourceButton(property: Property): ComponentChild {
  const label = words.sourceOf(labelOf(property));
  const hasSources = fieldOf(property.slot) || property.bench.sheet?.inputs.size;
  return (
    Boolean(hasSources) && signButton('⋯', label, (button) => openMenu(button, label, sources(property)))
  );
}
