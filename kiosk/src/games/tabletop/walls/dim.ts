import type { Board } from '../board/board';
import { FogMap } from '../board/fog-map';
import type { Layer } from '../board/parts';

const ALPHA = 150;

/** Shades the ground that has been explored and is out of the party's sight. */
export function dim(board: Board): Layer {
  const { source } = board;
  const mask = document.createElement('canvas');
  const due = new Set<string>();
  let specks: FogMap | undefined;
  let pixels = new ImageData(1, 1);

  const chunks = (): string[] => source.idsIn([...source.table.view.byId('dim/').keys()], '');

  function redraw(): void {
    const { lattice } = board.scene;
    if (specks?.lattice !== lattice) {
      specks = new FogMap(lattice);
      pixels = new ImageData((mask.width = lattice.cols), (mask.height = lattice.rows));
      for (const id of chunks()) due.add(id);
    }
    const known = specks;
    for (const id of due) {
      const area = known.set(id, source.table.view.get('dim/', `${source.side}/${id}`));
      if (!area) continue;
      known.forEachIn(area, 0, (col, row) => {
        pixels.data.set([4, 8, 22, known.isFog(col, row) ? 0 : ALPHA], (row * lattice.cols + col) * 4);
      });
    }
    if (due.size) mask.getContext('2d')?.putImageData(pixels, 0, 0);
    due.clear();
  }

  return {
    changed(keys) {
      for (const id of source.idsIn(keys, 'dim/')) due.add(id);
      if (due.size) board.repaint();
    },
    paint(canvas) {
      if (!specks && !chunks().length) return;
      redraw();
      const { x, y, step, cols, rows } = board.scene.lattice;
      canvas.globalAlpha = board.seesAll ? 0.45 : 1;
      canvas.globalCompositeOperation = 'source-atop';
      canvas.drawImage(mask, x, y, cols * step, rows * step);
    },
  };
}
