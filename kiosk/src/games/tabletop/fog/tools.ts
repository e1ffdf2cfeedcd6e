import type { Cell, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Tool } from '../board/parts';
import type { Desk } from '../desk/desk.svelte';
import { batches } from '../desk/batches';
import { Box, corners, sketch } from '../desk/sketch';
import { brush } from './brush.svelte';

/** As many as fit in one message. */
const CELLS_A_COMMAND = 2000;
const CLOSING_PX = 14;

const colourOf = (): string => (brush.reveal ? '#f0cf85' : '#8fb0ff');

/** A stroke is sent when it ends, so it is one step to undo. */
export function fogBrush(board: Board, desk: Desk): Tool {
  const stroke = new Map<string, Cell>();
  let hovered: Cell | undefined;

  function cellAt({ x, y }: Point): Cell {
    const { offsetX, offsetY, size } = board.scene.grid;
    return { col: Math.floor((x - offsetX) / size), row: Math.floor((y - offsetY) / size) };
  }

  function outline({ col, row }: Cell): Point[] {
    const { offsetX, offsetY, size } = board.scene.grid;
    const corner = { x: offsetX + col * size, y: offsetY + row * size };
    return corners(corner, { x: corner.x + size, y: corner.y + size });
  }

  function sweep(from: Point, to: Point): void {
    const steps = Math.ceil((distance(from, to) / board.cell) * 4) || 1;
    for (let step = 0; step <= steps; step++) {
      const cell = cellAt({
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      });
      stroke.set(`${cell.col},${cell.row}`, cell);
    }
    board.repaint();
  }

  function clear(): void {
    stroke.clear();
    hovered = undefined;
    board.repaint();
  }

  return {
    hover(at) {
      const cell = at && cellAt(at);
      if (cell?.col !== hovered?.col || cell?.row !== hovered?.row) board.repaint();
      hovered = cell;
    },
    press({ at }) {
      let last = at;
      sweep(at, at);
      return {
        yields: true,
        move: (to) => sweep(last, (last = to)),
        cancel: clear,
        release() {
          desk.sendAsOne(
            batches([...stroke.values()], CELLS_A_COMMAND).map((cells) => ({
              action: 'paint-fog-cells',
              reveal: brush.reveal,
              cells,
            })),
          );
          clear();
        },
      };
    },
    paint: (canvas) =>
      sketch(canvas, board, colourOf(), (stroke.size || !hovered ? [...stroke.values()] : [hovered]).map(outline)),
  };
}

export function fogRectangle(board: Board, desk: Desk): Tool {
  const box = new Box(board);
  return {
    press: ({ at }) =>
      box.drag(at, (to) => desk.send({ action: 'paint-fog-area', reveal: brush.reveal, outline: corners(at, to) })),
    paint: (canvas) => box.paint(canvas, colourOf()),
  };
}

export function fogPolygon(board: Board, desk: Desk): Tool {
  return polygon(
    board,
    () => colourOf(),
    (outline) => desk.send({ action: 'paint-fog-area', reveal: brush.reveal, outline }),
  );
}

/** Made of taps, so the map can still be dragged between corners. */
export function polygon(
  board: Board,
  colour: () => string,
  done: (outline: Point[]) => unknown,
): Tool & { begun(): boolean } {
  let outline: Point[] = [];
  let next: Point | undefined;

  function finish(keep: boolean): void {
    if (keep) done(outline);
    outline = [];
    board.repaint();
  }

  return {
    begun: () => outline.length > 0,
    hover(at) {
      next = at;
      if (outline.length) board.repaint();
    },
    tap({ at }) {
      const again = [outline[0], outline.at(-1)].some(
        (end) => end && distance(end, at) * board.camera.shot.scale < CLOSING_PX,
      );
      if (!again) outline.push(at);
      else if (outline.length >= 3) finish(true);
      board.repaint();
    },
    key(key) {
      const used = outline.length > 0 && (key === 'Enter' || key === 'Escape');
      if (used) finish(key === 'Enter' && outline.length >= 3);
      return used;
    },
    paint(canvas) {
      const dot = 4 / board.camera.shot.scale;
      sketch(canvas, board, colour(), [next ? [...outline, next] : outline]);
      sketch(
        canvas,
        board,
        colour(),
        outline.map(({ x, y }) => corners({ x: x - dot, y: y - dot }, { x: x + dot, y: y + dot })),
      );
    },
  };
}
