import type { Board } from '../board/board';
import type { Rect } from '../board/camera';
import type { Layer } from '../board/parts';

/** Up to this many specks, each gets three by three pixels, which is what a soft edge needs. */
const MAX_SOFT_SPECKS = 120_000;
const EDGE_ALPHA = 190;
const DM_ALPHA = 0.56;

/** The daemon has blanked the picture under the fog already. This gives that a soft edge, and hides the grid too. */
export function fog(board: Board): Layer {
  const mask = document.createElement('canvas');
  let pixels = new ImageData(1, 1);
  let fine = 1;
  let due: Rect[] = [board.extent];

  function redraw(): void {
    const { cols, rows } = board.fog.lattice;
    fine = cols * rows <= MAX_SOFT_SPECKS ? 3 : 1;
    if (pixels.width !== cols * fine || pixels.height !== rows * fine) {
      pixels = new ImageData((mask.width = cols * fine), (mask.height = rows * fine));
    }
    const soft = fine === 3 && !board.seesAll;
    const isFog = (col: number, row: number): boolean => board.fog.isFog(col, row);
    for (const area of due) {
      board.fog.forEachIn(area, 4, (col, row) => {
        for (let i = 0; i < fine * fine; i++) {
          const x = i % fine;
          const y = Math.floor(i / fine);
          const edge = soft && (isFog(col + x - 1, row) || isFog(col, row + y - 1) || isFog(col + x - 1, row + y - 1));
          const at = ((row * fine + y) * pixels.width + col * fine + x) * 4;
          pixels.data[at + 1] = 8;
          pixels.data[at + 2] = 28;
          pixels.data[at + 3] = isFog(col, row) ? 255 : edge ? EDGE_ALPHA : 0;
        }
      });
    }
    due = [];
    mask.getContext('2d')?.putImageData(pixels, 0, 0);
  }

  let sawAll = board.seesAll;
  return {
    fogChanged(area) {
      // A hidden tab draws no frames, and must not pile these up.
      due = due.length > 100 ? [board.extent] : [...due, area];
    },
    paint(canvas) {
      if (sawAll !== board.seesAll) due = [board.extent];
      sawAll = board.seesAll;
      if (due.length) redraw();
      const { x, y, step, cols, rows } = board.fog.lattice;
      canvas.globalAlpha = sawAll ? DM_ALPHA : 1;
      canvas.globalCompositeOperation = sawAll ? 'source-atop' : 'destination-out';
      canvas.imageSmoothingEnabled = !sawAll;
      canvas.drawImage(mask, x, y, cols * step, rows * step);
      if (sawAll) return;
      // The picture is rounded to whole pixels, and would leave a hairline round its fogged edges.
      canvas.lineWidth = 2 / board.camera.shot.scale;
      canvas.strokeRect(0, 0, board.scene.width, board.scene.height);
    },
  };
}
