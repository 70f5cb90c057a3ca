export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Between neighbours. */
export const GAP = 24;

export function extentOf(boxes: Iterable<Box>): Box {
  const all = [...boxes];
  const x = Math.min(...all.map((box) => box.x));
  const y = Math.min(...all.map((box) => box.y));
  const width = Math.max(...all.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...all.map((box) => box.y + box.height)) - y };
}
