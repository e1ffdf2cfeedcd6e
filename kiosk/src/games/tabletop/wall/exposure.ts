import type { Lattice, Point } from '../../../protocol/tabletop';
import type { FogMap } from '../board/fog-map';
import { inside } from './geometry';

type Speck = [col: number, row: number];

const PROBES_A_SIDE = 32;
/** Rooms share their walls, so showing or hiding one reaches a little way into the next. */
const SLIVER = 0.05;

/** Specks spread evenly over an outline, few enough to look at after every stroke of the fog brush. */
export function probesIn(outline: Point[], { x, y, step, cols, rows }: Lattice): Speck[] {
  const corners = outline.map((corner) => ({ x: (corner.x - x) / step, y: (corner.y - y) / step }));
  const spread = (axis: keyof Point, count: number): number[] => {
    const places = corners.map((corner) => corner[axis]);
    const first = Math.max(0, Math.floor(Math.min(...places)));
    const span = Math.min(count, Math.ceil(Math.max(...places))) - first;
    const length = Math.min(span, PROBES_A_SIDE);
    return Array.from({ length }, (_, index) => first + Math.floor(((index + 0.5) * span) / length));
  };
  const down = spread('y', rows);
  return spread('x', cols)
    .flatMap((col) => down.map((row): Speck => [col, row]))
    .filter(([col, row]) => inside(corners, { x: col + 0.5, y: row + 0.5 }));
}

export function exposure(probes: Speck[], fog: Pick<FogMap, 'isFog'>): 'Shown' | 'Partly shown' | 'Hidden' {
  const revealed = probes.filter(([col, row]) => !fog.isFog(col, row)).length;
  if (revealed <= probes.length * SLIVER) return 'Hidden';
  return revealed >= probes.length * (1 - SLIVER) ? 'Shown' : 'Partly shown';
}
