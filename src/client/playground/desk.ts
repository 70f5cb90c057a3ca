import { say } from '../editor/messages.ts';
import { MAX_TEMPLATE_MEGABYTES, type Template } from '../editor/template.ts';
import { TemplateEditor } from '../editor/template-editor.ts';
import { DraftKeeper } from './draft-keeper.ts';
import type { Draft } from './draft-store.ts';
import { Notices } from './notices.ts';
import { readTemplateFile } from './read-file.ts';
import { isShareFragment, linkedSyntax, readShareFragment } from './share-link.ts';

/** An editor whose text is kept as a draft. The playground, the designer and each edited sample have one. */
export class Desk {
  readonly editor: TemplateEditor;
  readonly drafts: DraftKeeper;
  readonly notices = new Notices();
  readonly #start: Template | Draft;
  #isOpening = false;

  /** It opens with the draft last written in this `place`, else with `fallback`. */
  constructor(parent: Element, place: string, fallback: Template) {
    this.drafts = new DraftKeeper(place);
    this.#start = this.drafts.restore() ?? fallback;
    // While a link is being read the editor stays empty, so that nothing loads for a text that is about to go.
    const linked = linkedSyntax(location.hash);
    this.editor = new TemplateEditor(parent, linked ? { syntax: linked, text: '' } : this.#start);
    this.editor.on('problem', (message) => this.notices.warn(message));
    this.editor.on('findings', () => this.notices.withdraw(say.loadFailed));
    this.editor.on('change', () => {
      if (!this.#isOpening) this.#save();
    });
  }

  /** Shows another template. The text so far stays among the drafts, and undo brings it back. */
  open(template: Template | Draft): void {
    this.drafts.moveTo('id' in template ? template : undefined);
    this.#isOpening = true;
    this.editor.replace(template);
    this.#isOpening = false;
  }

  async openFiles(files: ArrayLike<File>): Promise<void> {
    const read = files.length > 1 ? say.oneFile : files[0] && (await readTemplateFile(files[0]));
    if (typeof read === 'string') this.notices.warn(read);
    else if (read) this.#openAndSave(read);
  }

  /** Files only, and ahead of CodeMirror, which would put a file's text at the pointer. */
  acceptDrops(area: HTMLElement): void {
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        event.stopPropagation();
        area.classList.toggle('drop-target', type === 'dragover');
        if (type === 'drop') void this.openFiles(event.dataTransfer.files);
      };
      area.addEventListener(type, listener, { capture: true });
    }
  }

  /** Opens the template in the page's address, now and whenever that changes. */
  followLinks(): Promise<void> {
    addEventListener('hashchange', () => void this.#openLink());
    return this.#openLink();
  }

  #save(): void {
    if (this.drafts.save(this.editor.file)) this.notices.withdraw(say.notStored);
    else this.notices.warn(say.notStored);
  }

  /** Unlike an example or a draft, a file or a link cannot be opened again from here. */
  #openAndSave(template: Template): void {
    this.open(template);
    this.#save();
  }

  async #openLink(): Promise<void> {
    if (!isShareFragment(location.hash)) return;
    const shared = await readShareFragment(location.hash);
    if (shared === 'damaged') this.notices.warn(say.damagedLink);
    else if (shared === 'too-large') this.notices.warn(say.tooLarge(MAX_TEMPLATE_MEGABYTES));
    else this.#openAndSave(shared);
    if (typeof shared === 'string' && this.editor.template.text === '') this.open(this.#start);
    // A reload, or coming back, must show the draft with its edits and not the link's text again.
    history.replaceState(history.state, '', location.pathname + location.search);
    // The link to the other language copies the fragment.
    dispatchEvent(new Event('hashchange'));
  }
}
