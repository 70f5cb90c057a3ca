import { availableParallelism } from 'node:os';
import type { Entry } from '../../../src/catalog/model/entry.ts';
import { Thread } from '../../thread.ts';
import { earlyWorkOf } from './early-work.ts';
import type { RenderedPage, RenderJob } from './render.worker.ts';

/** Each worker costs memory and has to warm up, which more than these would not earn back. */
const MOST_WORKERS = 4;
/** Rendering makes short-lived strings, and a roomy young heap lets most die before they are copied. */
const YOUNG_HEAP_MB = 96;
const PAGES_WORTH_A_WORKER = 1500;

/** Threads that render pages. There is one until a job is worth more. */
export class RenderPool {
  readonly #workers: Thread<RenderJob, RenderedPage[]>[] = [];

  constructor() {
    this.#addWorker();
  }

  #addWorker(): void {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MB };
    const thread = new Thread<RenderJob, RenderedPage[]>('render', { resourceLimits });
    thread.start();
    this.#workers.push(thread);
  }

  /** Lets the first worker start on entries while the rest of their source is still being read. */
  prepare(entries: readonly Entry[]): void {
    this.#workers[0]?.start().worker.postMessage(earlyWorkOf(entries));
  }

  async render(job: RenderJob): Promise<RenderedPage[]> {
    if (job.pages.length === 0) return [];
    // One core is left to the main thread and the full-text indexer.
    const wanted = Math.min(
      MOST_WORKERS,
      availableParallelism() - 1,
      Math.ceil(job.pages.length / PAGES_WORTH_A_WORKER),
    );
    while (this.#workers.length < wanted) this.#addWorker();
    return (await Promise.all(this.#workers.map((thread) => thread.run(job)))).flat();
  }

  async close(): Promise<void> {
    await Promise.all(this.#workers.map((thread) => thread.close()));
  }
}
