import type { Lattice, LitView, Raster, SeenView } from '../../../protocol/tabletop';
import { drawMask } from '../board/mask';
import { samplesOf } from './raster';

const LEVELS = 31;
/** How much of its colour a light puts on the ground. All of it would drown the map's own. */
const TINT = 0.62;
const MAX_SIDE = 512;
const AROUND = [-2, -1, 0, 1, 2].flatMap((x) => [-2, -1, 0, 1, 2].map((y) => [x, y] as const));
const UNLIT = { DAY: '#fff', DIM: '#7d84a6', DARK: '#33363f' };
const UNLIT_FOR_THE_DM = { DAY: '#fff', DIM: '#b4b8cc', DARK: '#8a8d9c' };

/** Small pictures that are stretched over the whole lattice. */
export interface Pictures {
  outOfSight?: HTMLCanvasElement;
  /** To multiply the map by. */
  brightness?: HTMLCanvasElement;
  /** Opaque where the map loses its colour. */
  grey?: HTMLCanvasElement;
  /** The warmth of flames, which comes and goes over the map. */
  flicker?: HTMLCanvasElement;
}

export async function picturesOf(
  lattice: Lattice,
  seen: SeenView,
  lit: LitView | undefined,
  /** For the DM, who is shown it wherever it falls. */
  unseen: LitView | undefined,
  forDm: boolean,
): Promise<Pictures> {
  const outOfSight = await maskOf(lattice, seen.sight);
  if (seen.ambient === 'DAY') return { outOfSight };
  const light = lit && (await lightOf(lit));
  const more = unseen && (await lightOf(unseen));
  const brightness = over(lattice, (canvas) => {
    canvas.fillStyle = (forDm ? UNLIT_FOR_THE_DM : UNLIT)[seen.ambient];
    canvas.fillRect(lattice.x, lattice.y, lattice.cols * lattice.step, lattice.rows * lattice.step);
    for (const { at, reach } of forDm ? [] : seen.darkvision) {
      const fading = canvas.createRadialGradient(at.x, at.y, reach * 0.6, at.x, at.y, reach + 1);
      fading.addColorStop(0, '#8b8e96');
      fading.addColorStop(1, '#8b8e9600');
      canvas.fillStyle = fading;
      canvas.fillRect(at.x - reach, at.y - reach, 2 * reach, 2 * reach);
    }
    place(canvas, lattice, unseen?.levels, more?.all);
    place(canvas, lattice, lit?.levels, light?.all);
  });
  const grey = (): HTMLCanvasElement =>
    over(lattice, (canvas) => {
      canvas.fillRect(lattice.x, lattice.y, lattice.cols * lattice.step, lattice.rows * lattice.step);
      canvas.globalCompositeOperation = 'destination-out';
      // Several times, because even faint light brings colour back.
      for (let times = 0; light && times < 4; times++) place(canvas, lattice, lit.levels, light.all);
    });
  const flicker = (): HTMLCanvasElement =>
    over(lattice, (canvas) => {
      place(canvas, lattice, lit?.levels, light?.flames);
      canvas.globalCompositeOperation = 'destination-out';
      canvas.drawImage(outOfSight, lattice.x, lattice.y, lattice.cols * lattice.step, lattice.rows * lattice.step);
    });
  return {
    outOfSight,
    brightness,
    grey: seen.ambient === 'DARK' && !forDm ? grey() : undefined,
    flicker: light?.flames && !forDm ? flicker() : undefined,
  };
}

async function maskOf(lattice: Lattice, sight: Raster): Promise<HTMLCanvasElement> {
  const samples = await samplesOf(sight);
  const size = { cols: Math.ceil(lattice.cols / sight.step), rows: Math.ceil(lattice.rows / sight.step) };
  const squares = new Uint8Array(size.cols * size.rows);
  for (let row = 0; row < sight.rows; row++) {
    squares.set(samples.subarray(row * sight.cols, (row + 1) * sight.cols), (sight.top + row) * size.cols + sight.left);
  }
  const mask = document.createElement('canvas');
  drawMask(mask, size, squares, true);
  return mask;
}

async function lightOf({ levels, tints, colours }: LitView) {
  if (!levels.data) return undefined;
  const [strengths, places] = await Promise.all([samplesOf(levels), samplesOf(tints)]);
  const channels = colours.map(({ colour }) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
  const [all, flames] = [new ImageData(levels.cols, levels.rows), new ImageData(levels.cols, levels.rows)];
  const tintAt = (col: number, row: number): number =>
    places[(levels.top + row - tints.top) * tints.cols + levels.left + col - tints.left] ?? 0;
  for (const [i, level] of strengths.entries()) {
    if (!level) continue;
    const [col, row] = [i % levels.cols, Math.floor(i / levels.cols)];
    const which = Math.max(0, tintAt(col, row) - 1);
    // A sample has one light's colour, so where two meet their colours are mixed over a few samples.
    const near = tints.data ? AROUND.map(([x, y]) => tintAt(col + x, row + y)).filter(Boolean) : [1];
    const share = level / LEVELS;
    for (let channel = 0; channel < 3; channel++) {
      const value = near.reduce((sum, tint) => sum + (channels[tint - 1]?.[channel] ?? 255), 0) / near.length;
      all.data[4 * i + channel] = 255 + (value - 255) * TINT;
      flames.data[4 * i + channel] = value;
    }
    all.data[4 * i + 3] = 255 * share;
    flames.data[4 * i + 3] = colours[which]?.flickers ? 255 * share ** 4 : 0;
  }
  return { all: asCanvas(all), flames: colours.some(({ flickers }) => flickers) ? asCanvas(flames) : undefined };
}

function asCanvas(pixels: ImageData): HTMLCanvasElement {
  const picture = Object.assign(document.createElement('canvas'), { width: pixels.width, height: pixels.height });
  picture.getContext('2d')?.putImageData(pixels, 0, 0);
  return picture;
}

/** A picture of the whole lattice, drawn in map pixels. */
function over(lattice: Lattice, draw: (canvas: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const fine = Math.min(2, MAX_SIDE / Math.max(lattice.cols, lattice.rows));
  const picture = document.createElement('canvas');
  picture.width = Math.ceil(lattice.cols * fine);
  picture.height = Math.ceil(lattice.rows * fine);
  const canvas = picture.getContext('2d');
  canvas?.scale(picture.width / lattice.cols / lattice.step, picture.height / lattice.rows / lattice.step);
  canvas?.translate(-lattice.x, -lattice.y);
  if (canvas) draw(canvas);
  return picture;
}

function place(canvas: CanvasRenderingContext2D, lattice: Lattice, at?: Raster, picture?: HTMLCanvasElement): void {
  if (!at || !picture) return;
  const side = at.step * lattice.step;
  canvas.drawImage(picture, lattice.x + at.left * side, lattice.y + at.top * side, at.cols * side, at.rows * side);
}
