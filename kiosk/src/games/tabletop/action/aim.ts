import type { Area, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { distance } from '../board/camera';
import type { Tool } from '../board/parts';
import { paintArea, type Area as Outline } from '../common/shapes';
import type { Using } from './using.svelte';

/** Where `Aiming.java` will lay it. An area that starts at a large creature starts at its outer squares. */
function preview({ form, feet }: Area, maker: Point, span: number, at: Point, board: Board): Outline {
  const edge = (Math.max(0, span - 1) / 2) * board.cell;
  const reach = (feet * board.cell) / board.scene.grid.feet;
  if (form === 'CUBE')
    return {
      shape: form,
      from: { x: at.x - reach / 2, y: at.y - reach / 2 },
      to: { x: at.x + reach / 2, y: at.y + reach / 2 },
    };
  if (form === 'CONE' || form === 'LINE') {
    const along = (length: number): Point => {
      const stretch = length / Math.max(1, distance(maker, at));
      return { x: maker.x + (at.x - maker.x) * stretch, y: maker.y + (at.y - maker.y) * stretch };
    };
    return { shape: form, from: along(edge), to: along(edge + reach) };
  }
  const from = form === 'SPHERE' ? at : maker;
  return { shape: 'SPHERE', from, to: { x: from.x + reach + (form === 'SPHERE' ? 0 : edge), y: from.y } };
}

/** Takes the map's taps while an action is in hand: its targets, or the place for its area. */
export function aiming(board: Board, using: Using): Tool {
  let hovering: Point | undefined;
  return {
    tap({ at, touch }) {
      const token = board.tokenAt(at, (id) => !board.source.token(id)?.dead, touch);
      if (using.area) using.at = at;
      else if (token) using.pick(token);
      board.repaint();
    },
    hover(at) {
      hovering = at;
      if (using.area && !using.at) board.repaint();
    },
    paint(canvas) {
      const maker = board.source.place(using.inHand?.token);
      const at = using.area?.form === 'EMANATION' ? maker : (using.at ?? hovering);
      const span = board.source.token(using.inHand?.token)?.span ?? 1;
      if (using.area && maker && at) paintArea(canvas, board, preview(using.area, maker, span, at, board), '#ffa347');
    },
  };
}
