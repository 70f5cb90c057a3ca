import type { Spot } from '../../design/layout.ts';
import { siteUrl } from '../load-script.ts';
import { ifStorageWorks } from '../page/storage.ts';

const KEY = `stackdex-designer-layout:${siteUrl('')}`;

/** Where the user put the nodes. It is kept in the browser, never in the template. Empty means automatic layout. */
export const spots = new Map<string, Spot>(
  ifStorageWorks(() => {
    const stored: [string, Spot][] = JSON.parse(localStorage.getItem(KEY) ?? '[]');
    return stored.filter(([, { x, y }]) => Number.isFinite(x) && Number.isFinite(y));
  }),
);

export function saveSpots(): void {
  ifStorageWorks(() => localStorage.setItem(KEY, JSON.stringify([...spots])));
}
