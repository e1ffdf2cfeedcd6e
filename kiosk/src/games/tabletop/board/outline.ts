import type { Point } from '../../../protocol/tabletop';

/** A corner between two sides this long is a real one. Shorter sides are the steps of a slope or a curve. */
const REAL_SIDE = 3;
/** How far along a side a step is smoothed away, which leaves a long wall where it is. */
const MAX_CUT = 5;
/** The length round it. */
const SMALL_PATCH = 80;
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** `sloped` is of the side that leads here. */
export type Corner = Point & { sloped: boolean };

/** The loops round the squares that are filled, with their steps made into slopes. */
export function outline(cols: number, rows: number, squares: Uint8Array, filled: number): Corner[][] {
  const isIn = (col: number, row: number): boolean =>
    col >= 0 && row >= 0 && col < cols && row < rows && squares[row * cols + col] === filled;
  const walked = new Uint8Array(cols * rows);
  const loops: Corner[][] = [];
  for (let i = 0; i < walked.length; i++) {
    if (squares[i] !== filled || walked[i] || (i >= cols && squares[i - cols] === filled)) continue;
    // Along the top of this square and on round, with the filled squares on the right.
    const corners: Point[] = [];
    let [x, y, heading] = [i % cols, Math.floor(i / cols), 0];
    do {
      if (heading === 0) walked[y * cols + x] = 1;
      const [dx, dy] = HEADINGS[heading] ?? HEADINGS[0];
      x += dx;
      y += dy;
      const right = isIn(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
      const left = isIn(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
      if (!right || left) {
        heading = (heading + (right ? 3 : 1)) % 4;
        corners.push({ x, y });
      }
    } while (heading !== 0 || y * cols + x !== i || x === cols);
    loops.push(smoothed(corners));
  }
  return loops;
}

function smoothed(corners: Point[]): Corner[] {
  const endsOf = (i: number): Point[] => [corners.at(i - 1), corners[(i + 1) % corners.length]].filter((end) => !!end);
  const allSides = corners.map((corner, i) => endsOf(i).map(({ x, y }) => Math.abs(x - corner.x + y - corner.y)));
  const square = allSides.map((sides) => Math.min(...sides) >= REAL_SIDE);
  // A small patch with any steps in it is a shadow, and would look odd with a few hard corners.
  const isShadow = square.includes(false) && allSides.reduce((sum, [side = 0]) => sum + side, 0) <= SMALL_PATCH;
  const real = square.map((corner) => corner && !isShadow);
  const loop = corners.flatMap((corner, i): Corner[] => {
    const [ends, sides = []] = [endsOf(i), allSides[i]];
    if (real[i]) return [{ ...corner, sloped: false }];
    return ends.map(({ x, y }, end) => {
      const cut = Math.min(MAX_CUT, (sides[end] ?? 0) / 2);
      return {
        x: corner.x + Math.sign(x - corner.x) * cut,
        y: corner.y + Math.sign(y - corner.y) * cut,
        sloped: end === 1 || !real.at(i - 1),
      };
    });
  });
  const apart = loop.filter(({ x, y }, i) => x !== loop.at(i - 1)?.x || y !== loop.at(i - 1)?.y);
  return eased(eased(apart));
}

/** Steps of unequal length leave a slope wavy, so each point between two slopes goes halfway to the line between them. */
function eased(loop: Corner[]): Corner[] {
  return loop.map((point, i) => {
    const before = loop.at(i - 1) ?? point;
    const after = loop[(i + 1) % loop.length] ?? point;
    if (!point.sloped || !after.sloped) return point;
    const back = Math.hypot(point.x - before.x, point.y - before.y);
    const share = back / (back + Math.hypot(point.x - after.x, point.y - after.y));
    return {
      x: (point.x + before.x + (after.x - before.x) * share) / 2,
      y: (point.y + before.y + (after.y - before.y) * share) / 2,
      sloped: true,
    };
  });
}
