import type { Grid, Point } from '../../../protocol/tabletop';

type Fit = Pick<Grid, 'size' | 'offsetX' | 'offsetY'>;
type Size = { width: number; height: number };

const offWhole = (value: number): number => Math.abs(value - Math.round(value));

/**
 * Most maps are a whole number of squares from edge to edge, which gives the size more exactly than a hand can. This is
 * that grid, if it is near `size` and each of the corners is within `slack` squares of one of its own.
 */
function wholeSquares(size: number, corners: Point[], slack: number, map: Size): Fit | undefined {
  for (const more of [0, 1, -1]) {
    const exact = map.width / (Math.round(map.width / size) + more);
    const fits = offWhole(map.height / exact) < 0.02 && Math.abs(exact / size - 1) < 0.04;
    if (fits && corners.every(({ x, y }) => offWhole(x / exact) < slack && offWhole(y / exact) < slack))
      return { size: exact, offsetX: 0, offsetY: 0 };
  }
}

/** The grid under a drag that spans so many squares along its longer side. */
export function fitToDrag(from: Point, to: Point, squares: number, map: Size): Fit {
  const size = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / squares;
  return wholeSquares(size, [from], 0.08, map) ?? { size, offsetX: from.x, offsetY: from.y };
}

/** Stretches a grid about one corner until its nearest corner lies on another, far away. */
export function stretchTo(size: number, anchor: Point, far: Point, map: Size): Fit | undefined {
  const [across, down] = [far.x - anchor.x, far.y - anchor.y];
  const [cols, rows] = [Math.round(across / size), Math.round(down / size)];
  if (Math.hypot(cols, rows) < 3) return undefined;
  const stretched = (across * cols + down * rows) / (cols * cols + rows * rows);
  // A far corner is clicked with the whole map in view, and so less exactly.
  const exact = wholeSquares(stretched, [anchor], 0.08, map) && wholeSquares(stretched, [anchor, far], 0.15, map);
  return exact ?? { size: stretched, offsetX: anchor.x, offsetY: anchor.y };
}
