import type { Module } from '../module/module.ts';
import type { Workspace } from '../module/workspace.ts';

const MAX_DEPTH = 3;
/** Editions of the documentation give both figures. */
const LOWER_MAX_CALLS = 25;
const HIGHER_MAX_CALLS = 50;

/** Counts the module calls under the root, each as often as it is reached. */
export function checkModuleLimits({ modules: [root], callees }: Workspace): void {
  let calls = 0;
  const visit = (module: Module, depth: number): void => {
    for (const call of module.declarations.values()) {
      if (call.block.type.text !== 'module' || calls > HIGHER_MAX_CALLS) continue;
      const { reporter, name } = call;
      calls++;
      if (calls === HIGHER_MAX_CALLS + 1) {
        reporter.error(
          'rfs-module',
          name,
          `RFS allows ${HIGHER_MAX_CALLS} modules at most, and this is one more.`,
        );
      } else if (calls === LOWER_MAX_CALLS + 1) {
        const message = `This is module ${calls}. Some editions of RFS's documentation allow ${LOWER_MAX_CALLS}, and others ${HIGHER_MAX_CALLS}.`;
        reporter.warning('rfs-module', name, message);
      }
      const callee = callees.get(call);
      if (depth > MAX_DEPTH)
        reporter.error(
          'rfs-module',
          name,
          `RFS allows modules ${MAX_DEPTH} deep, and this one is ${depth} deep.`,
        );
      else if (callee) visit(callee, depth + 1);
    }
  };
  if (root) visit(root, 1);
}
