// docs/playground.md describes the stored format.
import { isSyntax, type Template } from '../editor/template.ts';

const VERSION = 1;

export interface Draft extends Template {
  id: string;
  /** Where it was written: `playground`, `designer`, or `sample:` and a hash of the sample. */
  place: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

type DraftStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** A key for each draft, so that tabs never rewrite a shared list. Any method throws if the browser refuses. */
export class DraftStore {
  readonly #storage: () => DraftStorage;
  readonly #prefix: string;

  /** Sites under one host, and all sites on disk, share a storage. `siteRoot` keeps them apart. */
  constructor(storage: () => DraftStorage, siteRoot: string) {
    this.#storage = storage;
    this.#prefix = `stackdex-draft:${siteRoot}#`;
  }

  /** Undefined also for a value that is damaged or of another version. Such a value is left as it is. */
  read(id: string): Draft | undefined {
    const json = this.#storage().getItem(this.#prefix + id) ?? '';
    try {
      const { version, place, savedAt, syntax, text } = JSON.parse(json);
      const isSound = version === VERSION && typeof place === 'string' && typeof savedAt === 'number';
      return isSound && isSyntax(syntax) && typeof text === 'string'
        ? { id, place, savedAt, syntax, text }
        : undefined;
    } catch {
      return undefined;
    }
  }

  /** Newest first. */
  list(): Draft[] {
    const storage = this.#storage();
    return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => this.read(key.slice(this.#prefix.length)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  write({ id, place, savedAt, syntax, text }: Draft): void {
    this.#storage().setItem(
      this.#prefix + id,
      JSON.stringify({ version: VERSION, place, savedAt, syntax, text }),
    );
  }

  remove(id: string): void {
    this.#storage().removeItem(this.#prefix + id);
  }
}
