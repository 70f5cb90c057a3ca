/** Undefined if the browser refuses storage, or has no room left in it. */
export function ifStorageWorks<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
