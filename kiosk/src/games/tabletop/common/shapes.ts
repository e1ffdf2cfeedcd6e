import type { Point, TemplateView } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';

export type Area = Pick<TemplateView, 'shape' | 'from' | 'to'>;

/** Of a line, and 0 for the other shapes. */
export const squaresWide = (shape: Area['shape']): number => (shape === 'LINE' ? 1 : shape === 'WIDE_LINE' ? 2 : 0);

export function outline({ shape, from, to }: Area, cell: number): Path2D {
  const path = new Path2D();
  const [dx, dy, reach] = [to.x - from.x, to.y - from.y, distance(from, to)];
  if (shape === 'SPHERE') path.arc(from.x, from.y, reach, 0, 2 * Math.PI);
  else if (shape === 'CUBE') {
    const side = Math.max(Math.abs(dx), Math.abs(dy));
    path.rect(from.x, from.y, dx < 0 ? -side : side, dy < 0 ? -side : side);
  } else {
    const half = (squaresWide(shape) * cell) / 2 / reach;
    const [near, far] = shape === 'CONE' ? [0, 0.5] : [half, half];
    const corner = ({ x, y }: Point, aside: number): void => path.lineTo(x - dy * aside, y + dx * aside);
    corner(from, near);
    corner(to, far);
    corner(to, -far);
    corner(from, -near);
    path.closePath();
  }
  return path;
}

export function paintArea(canvas: CanvasRenderingContext2D, board: Board, area: Area, colour: string): void {
  const path = outline(area, board.cell);
  canvas.fillStyle = `${colour}48`;
  canvas.fill(path);
  paintEdge(canvas, board, path, colour);
}

/** Dark, then bright, so that it shows on any ground. */
export function paintEdge(canvas: CanvasRenderingContext2D, board: Board, path: Path2D, colour: string): void {
  for (const [style, px] of [
    ['#0009', 5],
    [colour, 2.5],
  ] as const) {
    canvas.strokeStyle = style;
    canvas.lineWidth = px / board.camera.shot.scale;
    canvas.stroke(path);
  }
}

/** Each run is x, y, x, y and so on. A single point makes a dot. */
export function strokeOf(runs: number[][]): Path2D {
  const path = new Path2D();
  for (const run of runs) {
    path.moveTo((run[0] ?? 0) + 0.01, run[1] ?? 0);
    for (let i = 0; i < run.length; i += 2) path.lineTo(run[i] ?? 0, run[i + 1] ?? 0);
  }
  return path;
}

export function paintStroke(canvas: CanvasRenderingContext2D, path: Path2D, colour: string, width: number): void {
  canvas.lineCap = canvas.lineJoin = 'round';
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.stroke(path);
}

/** This board's entries in a group, by id. */
export function marksOn<Mark>(board: Board, all: ReadonlyMap<string, Mark>): [string, Mark][] {
  const prefix = `${board.source.side}/`;
  return [...all].flatMap(([key, mark]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), mark]] : []));
}
