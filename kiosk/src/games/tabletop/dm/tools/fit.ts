import type { Grid, Point } from '../../../../protocol/tabletop';

type Fit = Pick<Grid, 'size' | 'offsetX' | 'offsetY'>;

const offWhole = (value: number): number => Math.abs(value - Math.round(value));

/** The grid under a drag that spans so many squares along its longer side. */
export function fitToDrag(from: Point, to: Point, squares: number, map: { width: number; height: number }): Fit {
  const size = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / squares;
  // Most maps are a whole number of squares from edge to edge, which gives the size more exactly than a hand can.
  for (const more of [0, 1, -1]) {
    const exact = map.width / (Math.round(map.width / size) + more);
    const fits = offWhole(map.height / exact) < 0.02 && Math.abs(exact / size - 1) < 0.04;
    if (fits && [from.x, from.y].every((edge) => offWhole(edge / exact) < 0.08))
      return { size: exact, offsetX: 0, offsetY: 0 };
  }
  return { size, offsetX: from.x, offsetY: from.y };
}

/** Stretches a grid about one corner until its nearest corner lies on another, far away. */
export function stretchTo(size: number, anchor: Point, far: Point): Fit | undefined {
  const [across, down] = [far.x - anchor.x, far.y - anchor.y];
  const [cols, rows] = [Math.round(across / size), Math.round(down / size)];
  if (Math.hypot(cols, rows) < 3) return undefined;
  return { size: (across * cols + down * rows) / (cols * cols + rows * rows), offsetX: anchor.x, offsetY: anchor.y };
}
