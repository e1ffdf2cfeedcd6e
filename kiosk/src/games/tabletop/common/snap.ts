import type { Grid, Point } from '../../../protocol/tabletop';

/** The nearest of the points that lie `step` squares apart, starting `shift` squares from the grid's corner. */
export function nearest({ size, offsetX, offsetY }: Grid, at: Point, step: number, shift = 0): Point {
  const along = (value: number, offset: number): number =>
    offset + (Math.round(((value - offset) / size - shift) / step) * step + shift) * size;
  return { x: along(at.x, offsetX), y: along(at.y, offsetY) };
}

export function snapped(grid: Grid, at: Point, step: number, shift = 0): Point {
  return grid.snap ? nearest(grid, at, step, shift) : at;
}
