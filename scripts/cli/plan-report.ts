import colours from 'picocolors';
import {
  KNOWN_AFTER_DEPLOYMENT,
  MASKED,
  type Plan,
  type PlanStep,
  type PlanValue,
} from '../../src/check/plan.ts';
import { count, printable } from './terminal.ts';

const INDENT = '    ';

function nameOf(name: string): string {
  return printable(/^[^\s:"]+$/.test(name) ? name : JSON.stringify(name));
}

function isFlat(value: PlanValue): boolean {
  return value === null || typeof value !== 'object' || Object.keys(value).length === 0;
}

function flatText(value: PlanValue): string {
  return value === KNOWN_AFTER_DEPLOYMENT || value === MASKED
    ? colours.dim(value)
    : printable(JSON.stringify(value));
}

/** Laid out as YAML is. */
function valueLines(value: PlanValue): string[] {
  if (isFlat(value)) return [flatText(value)];
  if (Array.isArray(value)) {
    return value.flatMap((item) => valueLines(item).map((line, index) => (index === 0 ? '- ' : '  ') + line));
  }
  return pairLines(value as Record<string, PlanValue>);
}

function pairLines(pairs: Record<string, PlanValue>): string[] {
  return Object.entries(pairs).flatMap(([name, value]) =>
    isFlat(value)
      ? `${nameOf(name)}: ${flatText(value)}`
      : [`${nameOf(name)}:`, ...valueLines(value).map((line) => `  ${line}`)],
  );
}

function stepLines({ name, type, properties, dependsOn, condition }: PlanStep, index: number): string[] {
  const after = dependsOn.length > 0 ? `, after ${printable(dependsOn.join(', '))}` : '';
  const only = condition === undefined ? '' : `, if ${printable(condition)} holds`;
  const heading = `${index + 1}. ${colours.bold(printable(name))} (${nameOf(type)})${after}${only}`;
  return [heading, ...pairLines(properties).map((line) => INDENT + line), ''];
}

export function formatPlan({ steps, outputs, skipped = [] }: Plan): string {
  const outputLines = pairLines(outputs).map((line) => INDENT + line);
  return [
    ...steps.flatMap(stepLines),
    ...(outputLines.length > 0 ? [colours.bold('Outputs'), ...outputLines, ''] : []),
    ...(skipped.length > 0 ? [`Left out by a condition: ${skipped.map(nameOf).join(', ')}.`] : []),
    `${count(steps.length, 'step')}. Nothing was created.`,
  ].join('\n');
}
