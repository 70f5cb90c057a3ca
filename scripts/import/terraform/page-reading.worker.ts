import { parentPort } from 'node:worker_threads';
import { readingOf } from './page/reading.ts';

// JSON crosses to another thread far sooner than objects do.
parentPort?.on('message', (pages: string[]) =>
  parentPort?.postMessage(pages.map((markdown) => JSON.stringify(readingOf(markdown)))),
);
