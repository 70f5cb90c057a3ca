import { on, once } from 'node:events';
import { Worker, type WorkerOptions } from 'node:worker_threads';
import { installationPath } from './files/installation.ts';
import { InputError } from './files/problem.ts';

interface Running {
  worker: Worker;
  answers: AsyncIterator<unknown[]>;
  failed: Promise<never>;
}

/** A worker that answers its jobs in order. */
export class Thread<Job, Result> {
  readonly #name: string;
  readonly #options: WorkerOptions;
  #running: Running | undefined;

  constructor(name: string, options: WorkerOptions) {
    this.#name = name;
    this.#options = options;
  }

  /** Call it ahead of the first job, so that the worker loads while other work goes on. */
  start(): Running {
    if (this.#running) return this.#running;
    const worker = new Worker(installationPath(`lib/${this.#name}.worker.js`), this.#options);
    // An error in the worker rejects this too.
    const failed = once(worker, 'exit').then(() =>
      Promise.reject(
        new InputError({
          message: `The ${this.#name} thread stopped early.`,
          hint: 'The disk or the memory may be full.',
        }),
      ),
    );
    // The failure is reported by `run`, which may come later.
    failed.catch(() => undefined);
    this.#running = { worker, answers: on(worker, 'message'), failed };
    return this.#running;
  }

  async run(job: Job): Promise<Result> {
    const { worker, answers, failed } = this.start();
    worker.postMessage(job);
    try {
      const { value } = await Promise.race([answers.next(), failed]);
      return value[0];
    } catch (error) {
      // `serve` goes on after a failed build, such as one on a full disk.
      this.#running = undefined;
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.#running?.worker.terminate();
  }
}
