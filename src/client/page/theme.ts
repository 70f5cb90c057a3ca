const STORAGE_KEY = 'stackdex-theme';

/** A browser may refuse storage, and the theme then lasts for the page alone. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

export function restoreTheme(): void {
  const theme = storage()?.getItem(STORAGE_KEY);
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme
    ? dataset.theme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  dataset.theme = isDark ? 'light' : 'dark';
  storage()?.setItem(STORAGE_KEY, dataset.theme);
}
