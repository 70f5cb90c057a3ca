import { Thread } from '../../thread.ts';
import { type PageReading, readingOf } from './page/reading.ts';
import type { PageText } from './page-text.ts';

/** Fewer pages than one batch are read sooner than a thread starts. */
const PAGES_PER_BATCH = 256;

/** Reads new pages on another thread, while this one parses the schema and merges the pages that are done. */
export class ReadAhead {
  /** The library runs in other people's programs, whose options, such as `--input-type`, could stop a thread. */
  readonly #thread = new Thread<string[], string[]>('page-reading', { execArgv: [] });
  readonly #waiting = new Map<string, string>();
  readonly #sent = new Map<string, { batch: Promise<string[]>; place: number }>();

  add(file: string, text: string): void {
    if (this.#waiting.set(file, text).size === PAGES_PER_BATCH) this.#send();
  }

  #send(): void {
    const batch = this.#thread.run([...this.#waiting.values()]);
    // A failure is reported by `take`, which may never come.
    batch.catch(() => undefined);
    for (const [place, file] of [...this.#waiting.keys()].entries()) this.#sent.set(file, { batch, place });
    this.#waiting.clear();
  }

  /** Quickest in the order of `add`. A page that was not sent is read here. */
  async take({ file, text }: PageText): Promise<PageReading> {
    if (this.#sent.size > 0 && this.#waiting.size > 0) this.#send();
    const sent = this.#sent.get(file);
    this.#sent.delete(file);
    return sent ? JSON.parse((await sent.batch)[sent.place] as string) : readingOf(text());
  }

  close(): Promise<void> {
    return this.#thread.close();
  }
}
