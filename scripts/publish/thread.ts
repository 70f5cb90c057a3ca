import { once } from 'node:events';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { installationPath } from '../files/installation.ts';
import { InputError } from '../files/problem.ts';

interface Running {
  worker: Worker;
  failed: Promise<never>;
}

/** A worker that answers one job at a time. It starts at once, so that it loads while the sources are read. */
export class Thread<Job, Result> {
  readonly #start: () => Running;
  #running: Running;

  constructor(name: string, options: WorkerOptions) {
    this.#start = () => {
      const worker = new Worker(installationPath(`lib/${name}.worker.js`), options);
      // An error in the worker rejects this too.
      const failed = once(worker, 'exit').then(() =>
        Promise.reject(
          new InputError({
            message: `The ${name} thread stopped early.`,
            hint: 'The disk or the memory may be full.',
          }),
        ),
      );
      // The failure is reported by `run`, which may come later.
      failed.catch(() => undefined);
      return { worker, failed };
    };
    this.#running = this.#start();
  }

  get worker(): Worker {
    return this.#running.worker;
  }

  async run(job: Job): Promise<Result> {
    const { worker, failed } = this.#running;
    worker.postMessage(job);
    try {
      const [result] = await Promise.race([once(worker, 'message'), failed]);
      return result;
    } catch (error) {
      // `serve` goes on after a failed build, such as one on a full disk.
      this.#running = this.#start();
      throw error;
    }
  }
}
