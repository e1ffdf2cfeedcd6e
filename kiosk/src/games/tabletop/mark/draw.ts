import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Gesture, Tool } from '../board/parts';
import { kit } from './kit.svelte';
import { marksOn, outline, paintStroke, strokeOf } from '../common/shapes';
import { snapped } from '../common/snap';

/** The daemon's limit. A longer stroke goes on as another. */
const MAX_POINTS = 1000;
const STEP_PX = 4;
const ERASER_PX = 24;

const penWidth = (): number => (kit.broad ? 0.24 : 0.08);

/** Rubs out each stroke that it touches, and each template whose edge it does, when the pointer lifts. */
function eraser(board: Board, start: Point, rubbed: Set<Path2D>): Gesture {
  const { table } = board.source;
  const probe = document.createElement('canvas').getContext('2d');
  const reach = ERASER_PX / board.camera.shot.scale;
  const drawings = marksOn(board, table.view.byId('drawing/')).map(([id, { runs }]) => ({ id, path: strokeOf(runs) }));
  const templates = marksOn(board, table.view.byId('template/')).map(([id, area]) => ({
    id,
    path: outline(area, board.cell),
  }));
  const ids = (marks: typeof drawings): string[] => marks.filter(({ path }) => rubbed.has(path)).map(({ id }) => id);
  let last = start;

  function rub(to: Point): void {
    Object.assign(probe ?? {}, { lineWidth: reach, lineCap: 'round', lineJoin: 'round' });
    const steps = Math.ceil((2 * distance(last, to)) / reach) || 1;
    for (let step = 1; step <= steps; step++) {
      const [x, y] = [last.x + ((to.x - last.x) * step) / steps, last.y + ((to.y - last.y) * step) / steps];
      for (const { path } of [...drawings, ...templates]) if (probe?.isPointInStroke(path, x, y)) rubbed.add(path);
    }
    last = to;
    board.repaint();
  }

  function drop(): void {
    rubbed.clear();
    board.repaint();
  }

  rub(start);
  return {
    yields: true,
    move: rub,
    cancel: drop,
    release() {
      if (rubbed.size)
        void table.send({
          action: 'erase',
          scene: board.scene.scene,
          drawings: ids(drawings),
          templates: ids(templates),
        });
      drop();
    },
  };
}

export function drawing(board: Board): Tool {
  const { table } = board.source;
  /** Strokes that the daemon has not answered for yet. */
  const wet = new Set<Point[]>();
  const rubbed = new Set<Path2D>();

  function dry(points: Point[]): void {
    wet.delete(points);
    board.repaint();
  }

  async function send(stroke: Point[]): Promise<void> {
    const points = stroke.map(({ x, y }) => ({ x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 }));
    await table.send({ action: 'draw', scene: board.scene.scene, colour: kit.colour, width: penWidth(), points });
    dry(stroke);
  }

  function pen(start: Point, straight: boolean): Gesture {
    const place = (at: Point): Point => (straight ? snapped(board.scene.grid, at, 0.5) : at);
    let points = [place(start)];
    wet.add(points);
    board.repaint();
    return {
      yields: true,
      move(at) {
        if (straight) points[1] = place(at);
        else if (distance(at, points.at(-1) ?? at) * board.camera.shot.scale >= STEP_PX) points.push(at);
        if (points.length === MAX_POINTS) {
          void send(points);
          wet.add((points = [at]));
        }
        board.repaint();
      },
      release: () => void send(points),
      cancel: () => dry(points),
    };
  }

  return {
    press: ({ at }) => (kit.pen === 'eraser' ? eraser(board, at, rubbed) : pen(at, kit.pen === 'straight')),
    paint(canvas) {
      for (const points of wet)
        paintStroke(canvas, strokeOf([points.flatMap(({ x, y }) => [x, y])]), kit.colour, penWidth() * board.cell);
      for (const path of rubbed) paintStroke(canvas, path, '#ff7a6b99', ERASER_PX / 2 / board.camera.shot.scale);
    },
  };
}
