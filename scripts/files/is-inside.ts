import { isAbsolute, relative, sep } from 'node:path';

/** By their spelling: links are not followed. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
