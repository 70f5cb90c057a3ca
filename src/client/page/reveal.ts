import { percentDecoded } from '../../catalog/urls.ts';

/** Opens the tree at the field that the address names. */
export function revealTarget(clearFilter: () => void): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('[data-language-switch]'))
    link.hash = location.hash;

  const id = percentDecoded(location.hash.slice(1));
  const target = id ? document.getElementById(id) : null;
  if (!target?.matches('.fields > li')) return;
  if (target.closest('[hidden]')) clearFilter();
  let branch = target.querySelector('details') ?? target.closest('details');
  for (; branch; branch = branch.parentElement?.closest('details') ?? null) branch.open = true;
  target.scrollIntoView();
}

/** Scrolls the sidebar alone, where `scrollIntoView` would move the page too. */
export function revealCurrentPage(): void {
  const current = document.querySelector<HTMLElement>('.sidebar [aria-current]');
  const sidebar = current?.closest('.sidebar');
  if (current && sidebar) sidebar.scrollTop = current.offsetTop - sidebar.clientHeight / 2;
}
