import type { Board } from '../board/board';
import type { Layer } from '../board/parts';

/** A built scene's picture shows wall where a secret door is. This draws the way through one that has been opened. */
export function gaps(board: Board): Layer {
  const { source } = board;
  return {
    changed(keys) {
      if (source.idsIn(keys, 'gap/').length) board.repaint();
    },
    paint(canvas) {
      for (const [key, { from, to }] of source.table.view.byId('gap/')) {
        if (!key.startsWith(source.side)) continue;
        // A door across a passage runs a quarter of a square into the wall at each end.
        const length = Math.hypot(to.x - from.x, to.y - from.y) / board.cell;
        const width = length > 1.2 ? length - 0.5 : length;
        canvas.save();
        canvas.translate((from.x + to.x) / 2, (from.y + to.y) / 2);
        canvas.rotate(Math.atan2(to.y - from.y, to.x - from.x));
        canvas.scale(board.cell, board.cell);
        canvas.fillStyle = '#1b140e';
        canvas.fillRect(-width / 2, -0.29, width, 0.58);
        canvas.fillStyle = '#5c5346';
        canvas.fillRect(0.05 - width / 2, -0.29, width - 0.1, 0.58);
        canvas.restore();
      }
    },
  };
}
