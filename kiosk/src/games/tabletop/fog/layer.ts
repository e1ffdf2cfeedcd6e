import type { Board } from '../board/board';
import { drawMask } from '../board/mask';
import type { Layer } from '../board/parts';

const DM_ALPHA = 0.56;

/** The daemon has blanked the picture under the fog already. This gives that a smooth edge, and hides the grid too. */
export function fog(board: Board): Layer {
  const mask = document.createElement('canvas');
  /** Whether the mask was drawn for the DM; undefined when it is out of date. */
  let sawAll: boolean | undefined;

  return {
    fogChanged() {
      sawAll = undefined;
    },
    paint(canvas) {
      const { lattice, revealed } = board.fog;
      if (sawAll !== board.seesAll) drawMask(mask, lattice, revealed, !board.seesAll);
      sawAll = board.seesAll;
      const { x, y, step, cols, rows } = lattice;
      canvas.globalAlpha = sawAll ? DM_ALPHA : 1;
      canvas.globalCompositeOperation = sawAll ? 'source-atop' : 'destination-out';
      canvas.drawImage(mask, x, y, cols * step, rows * step);
      if (sawAll) return;
      // The picture is rounded to whole pixels, and would leave a hairline round its fogged edges.
      canvas.lineWidth = 2 / board.camera.shot.scale;
      canvas.strokeRect(0, 0, board.scene.width, board.scene.height);
    },
  };
}
