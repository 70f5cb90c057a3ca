import type { Template } from '../editor/template.ts';
import { siteUrl } from '../load-script.ts';
import { ifStorageWorks } from '../page/storage.ts';
import { type Draft, DraftStore } from './draft-store.ts';

export const draftStore = new DraftStore(() => localStorage, siteUrl(''));

/** A duplicated tab inherits the session's storage, so only a reload proves that this is the same tab. */
function wasReloaded(): boolean {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.type === 'reload';
}

/** Saves one editor's text. It rewrites only a draft that this tab made, so no tab can lose another's work. */
export class DraftKeeper {
  readonly #place: string;
  readonly #sessionKey: string;
  #shown: Draft | undefined;
  #isOwn = false;

  constructor(place: string) {
    this.#place = place;
    this.#sessionKey = `stackdex-open-draft:${siteUrl('')}#${place}`;
  }

  get shownId(): string | undefined {
    return this.#shown?.id;
  }

  /** The draft that this tab last showed here, else the newest that was written here. */
  restore(): Draft | undefined {
    ifStorageWorks(() => {
      const { id, isOwn } = JSON.parse(sessionStorage.getItem(this.#sessionKey) ?? '{}');
      const last = draftStore.read(id);
      const draft = last ?? draftStore.list().find(({ place }) => place === this.#place);
      this.#remember(draft, Boolean(last && isOwn) && wasReloaded());
    });
    return this.#shown;
  }

  /** The next edit starts a new draft. */
  moveTo(draft?: Draft): void {
    ifStorageWorks(() => this.#remember(draft, false));
  }

  /** False if the browser refused. */
  save({ syntax, text }: Template): boolean {
    const shown = this.#shown;
    if (shown?.text === text && shown.syntax === syntax) return true;
    const saved = ifStorageWorks(() => {
      const mayRewrite = shown && this.#isOwn && draftStore.read(shown.id)?.savedAt === shown.savedAt;
      const id = mayRewrite ? shown.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
      const draft = { id, place: this.#place, savedAt: Date.now(), syntax, text };
      draftStore.write(draft);
      this.#remember(draft, true);
      return true;
    });
    return saved ?? false;
  }

  #remember(draft: Draft | undefined, isOwn: boolean): void {
    this.#shown = draft;
    this.#isOwn = isOwn;
    sessionStorage.setItem(this.#sessionKey, JSON.stringify({ id: draft?.id, isOwn }));
  }
}
