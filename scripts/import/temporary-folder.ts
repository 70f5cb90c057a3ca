import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** A folder that is also removed when a signal, such as Ctrl-C, ends the process. */
export class TemporaryFolder {
  readonly path: string;
  readonly #removal = new AbortController();
  /** Stops whatever is still filling the folder. */
  readonly removed = this.#removal.signal;

  constructor() {
    // Going first lets a library's listener see that it is the last one, and so end the process.
    for (const signal of ENDING_SIGNALS) process.prependOnceListener(signal, this.#onSignal);
    this.path = mkdtempSync(join(tmpdir(), 'stackdex-'));
  }

  remove(): void {
    this.#removal.abort();
    rmSync(this.path, { recursive: true, force: true, maxRetries: 3 });
    // A signal that came during synchronous work is heard only after a whole turn of the event loop.
    setImmediate(() =>
      setImmediate(() => {
        for (const signal of ENDING_SIGNALS) process.off(signal, this.#onSignal);
      }),
    );
  }

  readonly #onSignal = (signal: NodeJS.Signals): void => {
    this.remove();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
}
