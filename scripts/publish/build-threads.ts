import { RenderPool } from './pages/render-pool.ts';
import { type PagefindThread, pagefindThread } from './search/pagefind-thread.ts';

/** The threads that work beside the main one. `serve` keeps them from one build to the next. */
export class BuildThreads {
  readonly renderers = new RenderPool();
  readonly pagefind: PagefindThread = pagefindThread();

  async close(): Promise<void> {
    await Promise.all([this.renderers.close(), this.pagefind.close()]);
  }
}
