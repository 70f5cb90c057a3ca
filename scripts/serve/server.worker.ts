// On a thread of its own, the server answers while the main one is busy with a rebuild.
import { parentPort, workerData } from 'node:worker_threads';
import { serveSite } from './server.ts';
import type { ServerSettings, SiteUpdate } from './server-thread.ts';

const { folder, base, port }: ServerSettings = workerData;
const server = await serveSite(folder, base, port);
parentPort?.on('message', ({ previews, reload }: SiteUpdate) => {
  server.showInstead(previews);
  if (reload) server.reloadPages();
});
parentPort?.postMessage(server.address);
