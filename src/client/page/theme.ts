import { ifStorageWorks } from './storage.ts';

const STORAGE_KEY = 'stackdex-theme';

export function restoreTheme(): void {
  const theme = ifStorageWorks(() => localStorage.getItem(STORAGE_KEY));
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  const theme = isDark ? 'light' : 'dark';
  dataset.theme = theme;
  ifStorageWorks(() => localStorage.setItem(STORAGE_KEY, theme));
}
