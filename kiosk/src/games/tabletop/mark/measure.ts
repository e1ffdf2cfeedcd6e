import type { Point, Shape } from '../../../protocol/tabletop';
import { lengthText } from '../common/lengths';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Gesture, Tool } from '../board/parts';
import { kit } from './kit.svelte';
import { RULER_MS } from './pointing';
import { paintArea, type Area } from '../common/shapes';
import { snapped } from '../common/snap';
import { element, inWorld } from '../board/elements';

const hand = Math.floor(Math.random() * 1e6);

/** From the middle of one square to the middle of another. The daemon counts the feet, and shows it to everyone. */
function ruler(board: Board, start: Point): Gesture {
  const { scene, grid } = board.scene;
  const from = snapped(grid, start, 1, 0.5);
  let to = from;
  const send = (): void => {
    if (to !== from) board.source.table.previews.offer('ruler', { action: 'measure', scene, hand, from, to });
  };
  const repeat = setInterval(send, RULER_MS / 3);
  const stop = (): void => clearInterval(repeat);
  return {
    yields: true,
    move(at) {
      const next = snapped(grid, at, 1, 0.5);
      if (!distance(next, to)) return;
      to = next;
      send();
    },
    release: () => (send(), stop()),
    cancel: stop,
  };
}

/** A whole number of squares long, in any direction. */
function dragged(board: Board, shape: Shape, start: Point, at: Point): Area & { squares: number } {
  const from = snapped(board.scene.grid, start, shape === 'CUBE' ? 1 : 0.5);
  const [dx, dy] = [at.x - from.x || 1e-3, at.y - from.y];
  const length = shape === 'CUBE' ? Math.max(Math.abs(dx), Math.abs(dy)) : Math.hypot(dx, dy);
  const squares = Math.max(1, Math.round(length / board.cell));
  const [x, y] = shape === 'CUBE' ? [dx < 0 ? -1 : 1, dy < 0 ? -1 : 1] : [dx / length, dy / length];
  return { shape, from, to: { x: from.x + x * squares * board.cell, y: from.y + y * squares * board.cell }, squares };
}

export function measuring(board: Board): Tool {
  const tag = element('tag');
  let draft: Area | undefined;

  function drop(): void {
    draft = undefined;
    tag.remove();
    board.repaint();
  }

  function template(shape: Shape, start: Point): Gesture {
    return {
      yields: true,
      cancel: drop,
      move(at) {
        const { squares, to } = (draft = dragged(board, shape, start, at));
        tag.textContent = lengthText(board.source.table, squares * board.scene.grid.feet);
        tag.style.translate = inWorld(board, to);
        board.world.append(tag);
        board.repaint();
      },
      release(at, moved) {
        const { from, to } = dragged(board, shape, start, at);
        if (moved)
          void board.source.table.send({ action: 'place-template', scene: board.scene.scene, shape, from, to });
        drop();
      },
    };
  }

  return {
    press: ({ at }) => (kit.measuring === 'ruler' ? ruler(board, at) : template(kit.measuring, at)),
    paint: (canvas) => draft && paintArea(canvas, board, draft, '#ffffff'),
  };
}
