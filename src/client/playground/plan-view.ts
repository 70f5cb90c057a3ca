import {
  KNOWN_AFTER_DEPLOYMENT,
  MASKED,
  type Plan,
  type PlanStep,
  type PlanValue,
} from '../../check/plan.ts';
import { pageSay, say } from '../editor/messages.ts';
import { element } from '../element.ts';

/** A `count` can make far more steps than anyone reads. */
const MOST_STEPS = 300;

function pairs(record: Record<string, PlanValue>): HTMLElement {
  const rows = Object.entries(record).map(([name, value]) =>
    element('div', {}, element('dt', {}, name), element('dd', {}, valueView(value))),
  );
  return element('dl', {}, ...rows);
}

function valueView(value: PlanValue): HTMLElement {
  if (value === KNOWN_AFTER_DEPLOYMENT)
    return element('span', { class: 'mark unsure' }, pageSay.knownAfterDeployment);
  if (value === MASKED) return element('span', { class: 'mark caution' }, `${MASKED} ${say.masked}`);
  if (typeof value === 'string') return element('span', { class: 'ts' }, JSON.stringify(value));
  if (value === null || typeof value !== 'object' || Object.keys(value).length === 0)
    return element('span', { class: 'tn' }, JSON.stringify(value));
  if (!Array.isArray(value)) return pairs(value);
  return element('ul', {}, ...value.map((item) => element('li', {}, valueView(item))));
}

function stepView(
  { name, type, properties, dependsOn, condition }: PlanStep,
  folded: ReadonlySet<string>,
): HTMLElement {
  const note = (label: string, text: string | undefined): HTMLElement | undefined =>
    text ? element('span', { class: 'step-note muted' }, `${label} ${text}`) : undefined;
  const summary = element(
    'summary',
    {},
    element('b', {}, name),
    ' ',
    !name.includes(`${type}.`) && element('span', { class: 'muted' }, type),
    note(say.after, dependsOn.join(', ')),
    note(say.onlyIf, condition),
  );
  const details = element('details', { 'data-step': name }, summary, pairs(properties));
  details.open = !folded.has(name);
  return element('li', {}, details);
}

/** Replaces the plan in `container`. Steps that the reader folded stay folded. */
export function showPlan(container: HTMLElement, { steps, outputs, skipped = [] }: Plan): void {
  const folded = new Set(
    [...container.querySelectorAll<HTMLElement>('details:not([open])')].map(
      ({ dataset }) => dataset.step ?? '',
    ),
  );
  const muted = (text: string): HTMLElement => element('p', { class: 'muted' }, text);
  container.replaceChildren(
    muted(steps.length > 0 ? say.steps(steps.length) : say.noSteps),
    element('ol', { class: 'steps' }, ...steps.slice(0, MOST_STEPS).map((step) => stepView(step, folded))),
  );
  if (steps.length > MOST_STEPS) container.append(muted(say.more(steps.length - MOST_STEPS)));
  if (skipped.length > 0) container.append(muted(`${say.skipped} ${skipped.join(', ')}`));
  if (Object.keys(outputs).length > 0)
    container.append(
      element('p', { class: 'pane-title' }, say.outputs),
      element('div', { class: 'outputs' }, pairs(outputs)),
    );
}
