import { UNIT, type Board } from '../board/board';
import type { Layer } from '../board/parts';
import './light.css';
import { picturesOf, type Pictures } from './pictures';

/** The part of the flames' warmth that is painted on the map. The rest comes and goes over it. */
const STEADY_GLOW = 0.12;
const OUT_OF_SIGHT = { DAY: 0.59, DIM: 0.5, DARK: 0.15 };

/** Light and darkness on the ground, and the shade on what has been explored and is out of the party's sight. */
export function shade(board: Board): Layer {
  const { source } = board;
  const { view } = source.table;
  let pictures: Pictures = {};
  let madeFrom: unknown[] = [];
  let darkness = 0;
  let sightStep = 1;

  async function update(): Promise<void> {
    const { lattice, scene } = board.scene;
    const side = view.get('board/', 'live')?.scene === scene ? 'live' : source.side;
    const seen = view.get('seen/', side);
    const lit = view.get('lit/', side);
    const unseen = board.seesAll ? view.get('lit/', 'all') : undefined;
    const from = [lattice, seen, lit, unseen, board.seesAll];
    if (from.every((part, i) => part === madeFrom[i])) return;
    madeFrom = from;
    const made = seen ? await picturesOf(lattice, seen, lit, unseen, board.seesAll) : {};
    if (madeFrom !== from) return;
    pictures.flicker?.remove();
    pictures = made;
    darkness = OUT_OF_SIGHT[seen?.ambient ?? 'DAY'] * (board.seesAll ? 0.45 : 1);
    sightStep = seen?.sight.step ?? 1;
    if (made.flicker) lay(made.flicker);
    board.repaint();
  }

  /** As an element of its own, so that the browser varies its opacity without the map being drawn again. */
  function lay(flicker: HTMLCanvasElement): void {
    const { x, y, step, cols, rows } = board.scene.lattice;
    const [left, top, width, height] = [x, y, cols * step, rows * step].map(
      (pixels) => `${(pixels * UNIT) / board.cell}px`,
    );
    flicker.className = 'firelight';
    Object.assign(flicker.style, { left, top, width, height });
    board.world.prepend(flicker);
  }

  void update();
  return {
    changed: () => void update(),
    frame: () => void board.world.classList.toggle('still-flames', board.held.size > 0),
    marksChanged: () => void update(),
    paint(canvas) {
      const { x, y, step, cols, rows } = board.scene.lattice;
      const { grey, brightness, flicker, outOfSight } = pictures;
      canvas.beginPath();
      canvas.rect(0, 0, board.scene.width, board.scene.height);
      canvas.clip();
      canvas.globalCompositeOperation = 'saturation';
      if (grey) canvas.drawImage(grey, x, y, cols * step, rows * step);
      canvas.globalCompositeOperation = 'multiply';
      if (brightness) canvas.drawImage(brightness, x, y, cols * step, rows * step);
      canvas.globalCompositeOperation = 'source-over';
      canvas.globalAlpha = STEADY_GLOW;
      if (flicker) canvas.drawImage(flicker, x, y, cols * step, rows * step);
      canvas.globalAlpha = darkness;
      const whole = (specks: number): number => Math.ceil(specks / sightStep) * sightStep * step;
      if (outOfSight) canvas.drawImage(outOfSight, x, y, whole(cols), whole(rows));
    },
    destroy() {
      madeFrom = [];
    },
  };
}
