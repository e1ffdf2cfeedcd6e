import { clamp } from './camera';
import { outline } from './outline';

const MAX_SIDE = 1536;
/** Widths in squares, with their opacities. A slope cuts across its steps, and the first stroke covers what it would bare. */
const SLOPE_STROKES = [
  [1.1, 1],
  [1.5, 0.4],
  [1.9, 0.25],
  [2.4, 0.15],
] as const;

/** Fills a canvas wherever a square is 0. Its edge is smooth, and with `soft` it fades a little way into the rest. */
export function drawMask(
  mask: HTMLCanvasElement,
  { cols, rows }: { cols: number; rows: number },
  squares: Uint8Array,
  soft: boolean,
): void {
  const fine = clamp(Math.floor(MAX_SIDE / Math.max(cols, rows)), 1, 8);
  mask.width = cols * fine;
  mask.height = rows * fine;
  const canvas = mask.getContext('2d');
  if (!canvas) return;
  const [whole, slopes] = [new Path2D(), new Path2D()];
  for (const loop of outline(cols, rows, squares, 0)) {
    const last = loop.at(-1) ?? { x: 0, y: 0 };
    for (const path of [whole, slopes]) path.moveTo(last.x, last.y);
    for (const { x, y, sloped } of loop) {
      whole.lineTo(x, y);
      slopes[sloped ? 'lineTo' : 'moveTo'](x, y);
    }
  }
  canvas.scale(fine, fine);
  canvas.fillStyle = canvas.strokeStyle = '#02081a';
  canvas.lineJoin = canvas.lineCap = 'round';
  canvas.fill(whole);
  for (const [width, alpha] of soft ? SLOPE_STROKES : []) {
    canvas.lineWidth = width;
    canvas.globalAlpha = alpha;
    canvas.stroke(slopes);
  }
}
