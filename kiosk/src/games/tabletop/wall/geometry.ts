import type { Grid, Point } from '../../../protocol/tabletop';
import { clamp, distance } from '../board/camera';
import { nearest as nearestOnGrid } from '../common/snap';

interface Line {
  from: Point;
  to: Point;
}

export function nearestOn({ from, to }: Line, at: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = clamp(((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy), 0, 1);
  return { x: from.x + dx * along, y: from.y + dy * along };
}

export function nearest<T>(things: T[], gap: (thing: T) => number, reach: number): T | undefined {
  let best: T | undefined;
  for (const thing of things) {
    const away = gap(thing);
    if (away < reach) [best, reach] = [thing, away];
  }
  return best;
}

/** The nearest point of a grid that has this many steps to a square. */
export function onGrid(grid: Grid, at: Point, steps: number): Point {
  const { x, y } = nearestOnGrid(grid, at, 1 / steps);
  return { x: Math.round(x * 100) / 100, y: Math.round(y * 100) / 100 };
}

/** Onto another wall's end, or else that wall itself, so that no crack is left; otherwise to the grid, if that snaps. */
export function snap(at: Point, walls: Line[], grid: Grid, reach: number): Point {
  const gap = (point: Point): number => distance(point, at);
  const ends = walls.flatMap(({ from, to }) => [from, to]);
  const end = nearest(ends, gap, reach);
  if (end) return end;
  const corner = onGrid(grid, at, 1);
  const spot = !grid.snap ? at : gap(corner) < Math.min(reach, grid.size / 5) ? corner : onGrid(grid, at, 4);
  const wall = nearest(walls, (other) => gap(nearestOn(other, at)), reach);
  return wall ? nearestOn(wall, spot) : spot;
}

export function inside(outline: Point[], { x, y }: Point): boolean {
  const crossings = outline.filter((a, i) => {
    const b = outline.at(i - 1) ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossings.length % 2 === 1;
}
