import { fieldPath } from './copy.ts';

interface Filter {
  words: string[];
  requiredOnly: boolean;
}

function matchesWords(item: Element, { words }: Filter): boolean {
  const prose = [...item.querySelectorAll(':scope > .field > :not(.signature)')].map(
    (part) => part.textContent,
  );
  const text = `${fieldPath(item)} ${prose.join(' ')}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** Hides what does not match, keeps the way to what does, and tells whether anything is left. */
function filterList(list: Element, filter: Filter): boolean {
  let anyShown = false;
  for (const item of list.children as HTMLCollectionOf<HTMLElement>) {
    const details = item.querySelector<HTMLDetailsElement>(':scope > details');
    const childShown = details ? filterList(details.lastElementChild as Element, filter) : false;
    const isRequired = item.querySelector(':scope > .field .required') !== null;
    item.hidden = (filter.requiredOnly && !isRequired) || !(childShown || matchesWords(item, filter));
    if (details) details.hidden = !childShown;
    if (details && childShown && filter.words.length > 0) details.open = true;
    anyShown ||= !item.hidden;
  }
  return anyShown;
}

/** Returns a function that clears the filter. */
export function enableFieldTools(tree: HTMLElement): () => void {
  const query = tree.querySelector<HTMLInputElement>('[data-filter-fields]');
  const requiredOnly = tree.querySelector<HTMLInputElement>('[data-required-only]');
  const expandAll = tree.querySelector<HTMLButtonElement>('[data-expand-all]');
  const status = tree.querySelector<HTMLElement>('[data-no-match]');
  if (!query || !requiredOnly || !expandAll || !status) return () => undefined;

  const applyFilter = (): void => {
    const filter = {
      words: query.value.toLowerCase().split(/\s+/).filter(Boolean),
      requiredOnly: requiredOnly.checked,
    };
    const shown = [...tree.querySelectorAll(':scope > .fields')].map((list) => filterList(list, filter));
    status.textContent = shown.includes(true) ? '' : (status.dataset.noMatch ?? '');
  };
  query.addEventListener('input', applyFilter);
  requiredOnly.addEventListener('change', applyFilter);

  const branches = [...tree.querySelectorAll('details')];
  const [expandLabel, collapseLabel] = [expandAll.textContent, expandAll.dataset.otherLabel ?? ''];
  const allOpen = (): boolean => branches.every(({ open }) => open);
  const updateLabel = (): void => {
    expandAll.textContent = allOpen() ? collapseLabel : expandLabel;
  };
  expandAll.hidden = branches.length === 0;
  expandAll.addEventListener('click', () => {
    const open = !allOpen();
    for (const branch of branches) branch.open = open;
  });
  tree.addEventListener('toggle', updateLabel, { capture: true });
  updateLabel();

  return () => {
    query.value = '';
    requiredOnly.checked = false;
    applyFilter();
  };
}
