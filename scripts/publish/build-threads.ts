import type { Entry } from '../../src/catalog/model/entry.ts';
import { RenderPool } from './pages/render-pool.ts';
import { type PagefindThread, pagefindThread } from './search/pagefind-thread.ts';
import { tuneV8ForBuilds } from './v8-settings.ts';

/** The threads that work beside the main one. `serve` keeps them from one build to the next. */
export class BuildThreads {
  readonly renderers: RenderPool;
  readonly pagefind: PagefindThread = pagefindThread();

  constructor() {
    tuneV8ForBuilds();
    this.renderers = new RenderPool();
  }

  /** Lets the threads start on entries while the rest of their source is still being read. */
  prepare(entries: readonly Entry[]): void {
    this.renderers.prepare(entries);
    // No sooner, since three threads that load at once slow each other.
    this.pagefind.start();
  }

  async close(): Promise<void> {
    await Promise.all([this.renderers.close(), this.pagefind.close()]);
  }
}
