import { type ComponentChild, h } from 'preact';
import {
  KNOWN_AFTER_DEPLOYMENT,
  MASKED,
  type Plan,
  type PlanStep,
  type PlanValue,
} from '../../check/plan.ts';
import { pageSay, say } from '../editor/messages.ts';

/** A `count` can make far more steps than anyone reads. */
const MOST_STEPS = 300;

function pairs(record: Record<string, PlanValue>): ComponentChild {
  const rows = Object.entries(record).map(([name, value]) =>
    h('div', {}, h('dt', {}, name), h('dd', {}, valueView(value))),
  );
  return h('dl', {}, rows);
}

function valueView(value: PlanValue): ComponentChild {
  if (value === KNOWN_AFTER_DEPLOYMENT)
    return h('span', { class: 'mark unsure' }, pageSay.knownAfterDeployment);
  if (value === MASKED) return h('span', { class: 'mark caution' }, `${MASKED} ${say.masked}`);
  if (typeof value === 'string') return h('span', { class: 'ts' }, JSON.stringify(value));
  if (value === null || typeof value !== 'object' || Object.keys(value).length === 0)
    return h('span', { class: 'tn' }, JSON.stringify(value));
  if (!Array.isArray(value)) return pairs(value);
  const items = value.map((item) => h('li', {}, valueView(item)));
  return h('ul', {}, items);
}

/** The key keeps a step's elements from one plan to the next, so one that the reader folded stays folded. */
function stepView({ name, type, properties, dependsOn, condition }: PlanStep): ComponentChild {
  const note = (label: string, text: string | undefined): ComponentChild =>
    text && h('span', { class: 'step-note muted' }, `${label} ${text}`);
  const summary = h(
    'summary',
    {},
    h('b', {}, name),
    ' ',
    !name.includes(`${type}.`) && h('span', { class: 'muted' }, type),
    note(say.after, dependsOn.join(', ')),
    note(say.onlyIf, condition),
  );
  return h('li', { key: name }, h('details', { open: true }, summary, pairs(properties)));
}

export function planView({ steps, outputs, skipped = [] }: Plan): ComponentChild {
  const muted = (text: string): ComponentChild => h('p', { class: 'muted' }, text);
  return [
    muted(steps.length > 0 ? say.steps(steps.length) : say.noSteps),
    h('ol', { class: 'steps' }, steps.slice(0, MOST_STEPS).map(stepView)),
    steps.length > MOST_STEPS && muted(say.more(steps.length - MOST_STEPS)),
    skipped.length > 0 && muted(`${say.skipped} ${skipped.join(', ')}`),
    Object.keys(outputs).length > 0 && [
      h('p', { class: 'pane-title' }, say.outputs),
      h('div', { class: 'outputs' }, pairs(outputs)),
    ],
  ];
}
