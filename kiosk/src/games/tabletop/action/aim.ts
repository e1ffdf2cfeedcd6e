import type { Board } from '../board/board';
import type { Tool } from '../board/parts';
import { paintArea } from '../common/shapes';
import type { Using } from './using.svelte';

/** Takes the map's taps while an action is in hand: its targets, or the place for its area. */
export function aiming(board: Board, using: Using): Tool {
  using.onOutline = () => board.repaint();
  return {
    tap({ at, touch }) {
      const token = board.tokenAt(at, (id) => !board.source.token(id)?.dead, touch);
      if (using.area) using.aim((using.at = at));
      else if (token) using.pick(token);
      board.repaint();
    },
    hover(at) {
      if (at && !using.at) using.aim(at);
    },
    paint(canvas) {
      if (using.outline) paintArea(canvas, board, using.outline, '#ffa347');
    },
  };
}
