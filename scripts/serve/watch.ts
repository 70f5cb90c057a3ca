import { once } from 'node:events';
import { basename, resolve } from 'node:path';
import { watch } from 'chokidar';

/** Editors save in several steps. */
const SETTLE_MS = 20;

/** Calls `rebuild` after each change, never twice at once. */
export async function watchSources(
  paths: readonly string[],
  outputs: readonly string[],
  rebuild: () => Promise<void>,
): Promise<void> {
  const roots = paths.map((path) => resolve(path));
  const ignoredFolders = outputs.map((path) => resolve(path));
  const ignored = (path: string): boolean =>
    ignoredFolders.includes(path) || (!roots.includes(path) && /^(?:\.|node_modules$)/.test(basename(path)));

  let running = Promise.resolve();
  let waiting = false;
  let timer: NodeJS.Timeout | undefined;
  const enqueue = (): void => {
    if (waiting) return;
    waiting = true;
    running = running.then(() => {
      waiting = false;
      return rebuild();
    });
  };
  const watcher = watch(roots, { ignoreInitial: true, ignored }).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(enqueue, SETTLE_MS);
  });
  if (roots.length > 0) await once(watcher, 'ready');
}
