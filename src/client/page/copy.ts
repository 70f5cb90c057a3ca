const CONFIRMATION_MS = 1500;

/** A page served without HTTPS has no `navigator.clipboard`. */
function copyByCommand(text: string): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  const wasCopied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return wasCopied;
}

async function copyAndConfirm(button: HTMLElement, text: string): Promise<void> {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else if (!copyByCommand(text)) return;
  button.dataset.label ??= button.textContent ?? '';
  button.textContent = document.body.dataset.copied ?? '';
  setTimeout(() => {
    button.textContent = button.dataset.label ?? '';
  }, CONFIRMATION_MS);
}

/** The text of the sample or skeleton around an element, without the findings shown in it. */
export function sampleCode(inside: Element): string {
  const code = inside.closest('.sample')?.querySelector('pre code')?.cloneNode(true) as Element | undefined;
  for (const finding of code?.querySelectorAll('[data-finding]') ?? []) finding.remove();
  return code?.textContent ?? '';
}

export function copySample(button: HTMLElement): void {
  void copyAndConfirm(button, sampleCode(button));
}

export function fieldPath(item: Element): string {
  const parent = item.parentElement?.closest('.fields > li');
  const name = item.querySelector('.name')?.textContent ?? '';
  return parent ? `${fieldPath(parent)}.${name}` : name;
}

/** One button moves to the field under the pointer or the focus, so that a page need not carry one for each. */
export function offerPathCopying(tree: HTMLElement): void {
  const button = document.createElement('button');
  Object.assign(button, { type: 'button', className: 'copy-path', textContent: tree.dataset.copyLabel });
  button.addEventListener(
    'click',
    () => void copyAndConfirm(button, fieldPath(button.closest('li') as Element)),
  );
  for (const type of ['pointerover', 'focusin']) {
    tree.addEventListener(type, ({ target }) => {
      const signature = (target as Element).closest('.field')?.querySelector('.signature');
      if (signature && button.parentElement !== signature) signature.append(button);
    });
  }
}
