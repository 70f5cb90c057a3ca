import type { Entry } from '../../src/catalog/model/entry.ts';
import { HelperThread } from './helper-thread.ts';
import { RenderPool } from './pages/render-pool.ts';

/** The threads that work beside the main one. `serve` keeps them from one build to the next. */
export class BuildThreads {
  readonly renderers = new RenderPool();
  readonly helper = new HelperThread();

  /** The helper starts only now, since three threads that load at once slow each other. */
  prepare(entries: readonly Entry[]): void {
    this.renderers.prepare(entries);
    this.helper.start();
  }

  async close(): Promise<void> {
    await Promise.all([this.renderers.close(), this.helper.close()]);
  }
}
