export function withoutUndefined<T extends object>(object: T): T {
  const copy = {} as T;
  for (const key in object) if (object[key] !== undefined && key !== '__proto__') copy[key] = object[key];
  return copy;
}
