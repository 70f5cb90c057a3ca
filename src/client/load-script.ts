// `fetch` and modules do not work from file://, so code and data both arrive as classic scripts.
import { assetPath, dataPath } from '../catalog/urls.ts';

declare global {
  /** Filled by data scripts, each under its own path. */
  var stackdexData: Record<string, unknown> | undefined;
}

/** The absolute address of a path in the site. */
export function siteUrl(path: string): string {
  return new URL(`${document.documentElement.dataset.root}${path}`, location.href).href;
}

const loading = new Map<string, Promise<void>>();

function loadScript(path: string): Promise<void> {
  let loaded = loading.get(path);
  if (!loaded) {
    loaded = new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: siteUrl(path) });
      script.onload = () => resolve();
      script.onerror = () => {
        loading.delete(path);
        reject(new Error(`Could not load ${path}`));
      };
      document.head.append(script);
    });
    loading.set(path, loaded);
  }
  return loaded;
}

/** Runs `src/client/entries/<name>.ts`, once. */
export function loadBundle(name: string): Promise<void> {
  return loadScript(assetPath(`${name}.js`));
}

/** The value that the build wrote with `dataScript`. */
export async function loadData<Value>(path: string): Promise<Value> {
  // Another bundle may have loaded it.
  if (globalThis.stackdexData?.[path] === undefined) await loadScript(dataPath(path));
  return globalThis.stackdexData?.[path] as Value;
}
