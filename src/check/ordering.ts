import type { Reporter, Severity, Span } from './reporter.ts';

const MAX_NAMES_IN_MESSAGE = 12;

export interface Ordering {
  /** Every name, each after those it depends on, and otherwise in the order given. */
  order: string[];
  /** Each lists names of which one depends on the next, and the last on the first. No two share a name. */
  cycles: string[][];
}

/** Dependencies that are not keys of the map are passed over. It does not recurse, so a chain can be any length. */
export function orderByDependencies(dependencies: ReadonlyMap<string, Iterable<string>>): Ordering {
  const done = new Set<string>();
  const cycles: string[][] = [];
  const depths = new Map<string, number>();
  const path: { name: string; next: Iterator<string> }[] = [];
  let deepestInCycle = -1;

  const enter = (name: string): void => {
    const needs = dependencies.get(name);
    if (!needs || done.has(name)) return;
    const depth = depths.get(name);
    if (depth === undefined) {
      depths.set(name, path.length);
      path.push({ name, next: needs[Symbol.iterator]() });
    } else if (depth > deepestInCycle) {
      cycles.push(path.slice(depth).map((step) => step.name));
      deepestInCycle = path.length - 1;
    }
  };

  for (const start of dependencies.keys()) {
    enter(start);
    for (let step = path.at(-1); step; step = path.at(-1)) {
      const next = step.next.next();
      if (!next.done) enter(next.value);
      else {
        done.add(step.name);
        path.pop();
        deepestInCycle = Math.min(deepestInCycle, path.length - 1);
      }
    }
  }
  return { order: [...done], cycles };
}

export function reportCycle(
  reporter: Reporter,
  cycle: readonly string[],
  span: Span,
  severity: Severity = 'error',
): void {
  const shown = cycle.length > MAX_NAMES_IN_MESSAGE ? [...cycle.slice(0, MAX_NAMES_IN_MESSAGE), '…'] : cycle;
  const found = [...shown, cycle[0]].join(' → ');
  reporter.report(severity, 'dependency-cycle', span, `The dependencies form a cycle: ${found}.`, { found });
}
