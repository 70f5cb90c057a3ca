import { assetPath } from '../catalog/urls.ts';
import type { Language } from '../catalog/vocabulary.ts';
import { element } from './element.ts';
import { siteUrl } from './load-script.ts';

export function currentLanguage(): Language {
  return document.documentElement.lang.startsWith('zh') ? 'zh' : 'en';
}

export function whenParsed(action: () => void): void {
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', action);
  else action();
}

/** Applies `src/client/entries/<name>.css`. */
export function loadStyles(name: string): Promise<void> {
  const href = siteUrl(assetPath(`${name}.css`));
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const link = element('link', { rel: 'stylesheet', href });
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      reject(new Error(`Could not load ${href}`));
    };
    document.head.append(link);
  });
}
