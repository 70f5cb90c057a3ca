import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { installationPath } from '../files/installation.ts';

export interface ServerSettings {
  folder: string;
  base: string;
  port: number | undefined;
}

export interface SiteUpdate {
  /** Pages to serve in the place of the folder's, by path, until the next update. */
  previews: Map<string, Uint8Array>;
  reload: boolean;
}

export async function startServer(
  settings: ServerSettings,
): Promise<{ address: string; update(update: SiteUpdate): void }> {
  const worker = new Worker(installationPath('lib/server.worker.js'), { workerData: settings });
  const [address] = await once(worker, 'message');
  return { address, update: (update) => worker.postMessage(update) };
}
