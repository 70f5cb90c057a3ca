// The only script that a page loads before the reader does something.
import { installOfflineLauncher } from '../offline/launcher.ts';
import { copySample, offerPathCopying } from '../page/copy.ts';
import { enableFieldTools } from '../page/field-filter.ts';
import { reloadOnRebuild } from '../page/live-reload.ts';
import { revealCurrentPage, revealTarget } from '../page/reveal.ts';
import { restoreTheme, switchTheme } from '../page/theme.ts';
import { installPlaygroundLauncher } from '../playground/launcher.ts';
import { installSearchLauncher } from '../search/launcher.ts';

document.documentElement.dataset.scripted = '';
restoreTheme();
installSearchLauncher();
installOfflineLauncher();
installPlaygroundLauncher();

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest('button');
  if (button?.matches('[data-switch-theme]')) switchTheme();
  if (button?.matches('[data-copy]')) copySample(button);
});

document.addEventListener('DOMContentLoaded', () => {
  const tree = document.querySelector<HTMLElement>('[data-field-tree]');
  const clearFilter = tree ? enableFieldTools(tree) : () => undefined;
  if (tree) offerPathCopying(tree);
  addEventListener('hashchange', () => revealTarget(clearFilter));
  revealTarget(clearFilter);
  revealCurrentPage();
  reloadOnRebuild();
});
