import { once } from 'node:events';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { installationPath } from '../files/installation.ts';

/** A worker that answers one job at a time. It starts at once, so that it loads while the sources are read. */
export class Thread<Job, Result> {
  readonly worker: Worker;
  readonly #failed: Promise<never>;

  constructor(name: string, options: WorkerOptions) {
    this.worker = new Worker(installationPath(`lib/${name}.worker.js`), options);
    this.#failed = once(this.worker, 'error').then(([error]) => Promise.reject(error));
    // The failure is reported by `run`, which may come later.
    this.#failed.catch(() => undefined);
  }

  async run(job: Job): Promise<Result> {
    this.worker.postMessage(job);
    const [result] = await Promise.race([once(this.worker, 'message'), this.#failed]);
    return result;
  }
}
