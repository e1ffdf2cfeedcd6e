import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';

/** Three steps on a dark plate, in the square at this place. */
export function paintSteps(canvas: CanvasRenderingContext2D, board: Board, at: Point, colour = '#e9c87a'): void {
  canvas.save();
  canvas.transform(board.cell / 10, 0, 0, board.cell / 10, at.x, at.y);
  canvas.beginPath();
  canvas.roundRect(-4, -4, 8, 8, 1.5);
  canvas.fillStyle = '#15110dcc';
  canvas.fill();
  canvas.strokeStyle = canvas.fillStyle = colour;
  canvas.lineWidth = 0.35;
  canvas.stroke();
  canvas.fill(new Path2D('M-2.7 2.7v-1.8h1.8v-1.8h1.8v-1.8h1.8v5.4z'));
  canvas.restore();
}

/** The stairs that players can see. */
export function stairs(board: Board): Layer {
  const { source } = board;
  return {
    changed(keys) {
      if (source.idsIn(keys, 'steps/').length) board.repaint();
    },
    paint(canvas) {
      if (board.seesAll) return;
      for (const [key, { at }] of source.table.view.byId('steps/'))
        if (key.startsWith(source.side)) paintSteps(canvas, board, at);
    },
  };
}
