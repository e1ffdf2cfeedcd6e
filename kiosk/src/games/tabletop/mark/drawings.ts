import type { DrawingView } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { marksOn, paintStroke, strokeOf } from '../common/shapes';

/** The DM's strokes lie under everyone else's. */
export function drawings(board: Board): Layer {
  const paths = new WeakMap<DrawingView, Path2D>();
  const read = (): DrawingView[] =>
    marksOn(board, board.source.table.view.byId('drawing/'))
      .map(([, drawing]) => drawing)
      .sort((a, b) => Number(b.owner === 'dm') - Number(a.owner === 'dm') || a.order - b.order);
  let all = read();

  return {
    changed(keys) {
      if (!board.source.idsIn(keys, 'drawing/').length) return;
      all = read();
      board.repaint();
    },
    paint(canvas) {
      for (const drawing of all) {
        const path = paths.get(drawing) ?? strokeOf(drawing.runs);
        paths.set(drawing, path);
        paintStroke(canvas, path, drawing.colour, drawing.width * board.cell);
      }
    },
  };
}
