import type { Point } from '../../../protocol/tabletop';
import { clamp, distance } from '../board/camera';

const MAX_PIXELS_A_SQUARE = 140;
const MARGIN_PX = 16;

/** What one pointer does, from down to up, in squares. */
export interface Drag {
  move(to: Point): void;
  release(): void;
  cancel(): void;
}

/** Where the plan lies on the screen, and the pointers on it. Two fingers, the wheel and the other buttons move the map. */
export class Viewport {
  /** The plan's top left corner, and pixels to a square. */
  shot = $state.raw({ x: 0, y: 0, scale: 1 });

  private smallest = 1;
  private pointers: Record<number, Point> = {};
  private drag: Drag | undefined;

  /** `press` returns nothing for a drag that should move the map. */
  constructor(private readonly press: (at: Point) => Drag | undefined) {}

  fit(width: number, height: number, cols: number, rows: number): void {
    const scale = Math.max(1, Math.min((width - 2 * MARGIN_PX) / cols, (height - 2 * MARGIN_PX) / rows));
    this.smallest = scale / 2;
    this.shot = { scale, x: (width - cols * scale) / 2, y: (height - rows * scale) / 2 };
  }

  zoom(factor: number, about: Point): void {
    const { x, y, scale } = this.shot;
    const by = clamp(scale * factor, this.smallest, MAX_PIXELS_A_SQUARE) / scale;
    this.shot = { scale: scale * by, x: about.x - (about.x - x) * by, y: about.y - (about.y - y) * by };
  }

  down(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.cancel();
    this.pointers[event.pointerId] = onHost(event);
    if (Object.keys(this.pointers).length === 1 && event.button === 0)
      this.drag = this.press(this.inSquares(onHost(event)));
  }

  move(event: PointerEvent): void {
    const from = this.pointers[event.pointerId];
    if (!from) return;
    const other = Object.values(this.pointers).find((pointer) => pointer !== from);
    const to = (this.pointers[event.pointerId] = onHost(event));
    if (this.drag) return this.drag.move(this.inSquares(to));
    const share = other ? 0.5 : 1;
    this.shot = { ...this.shot, x: this.shot.x + (to.x - from.x) * share, y: this.shot.y + (to.y - from.y) * share };
    if (other)
      this.zoom((distance(to, other) + 1) / (distance(from, other) + 1), {
        x: (to.x + other.x) / 2,
        y: (to.y + other.y) / 2,
      });
  }

  up(event: PointerEvent): void {
    delete this.pointers[event.pointerId];
    if (event.type !== 'pointerup') return this.cancel();
    this.drag?.release();
    this.drag = undefined;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(Math.exp(-clamp(event.deltaY, -100, 100) / (event.ctrlKey ? 100 : 400)), onHost(event));
  }

  cancel(): void {
    this.drag?.cancel();
    this.drag = undefined;
  }

  private inSquares({ x, y }: Point): Point {
    return { x: (x - this.shot.x) / this.shot.scale, y: (y - this.shot.y) / this.shot.scale };
  }
}

function onHost({ currentTarget, clientX, clientY }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
