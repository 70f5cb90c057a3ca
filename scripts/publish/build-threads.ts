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

  async close(): Promise<void> {
    await Promise.all([this.renderers.close(), this.pagefind.close()]);
  }
}
