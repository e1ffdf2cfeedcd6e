import type { Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import type { Gesture } from '../board/parts';

export function corners(a: Point, b: Point): Point[] {
  return [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }];
}

/** Draws shapes in progress as one translucent, outlined area. */
export function sketch(canvas: CanvasRenderingContext2D, board: Board, colour: string, shapes: Point[][]): void {
  canvas.beginPath();
  for (const shape of shapes) {
    shape.forEach(({ x, y }, i) => (i ? canvas.lineTo(x, y) : canvas.moveTo(x, y)));
    canvas.closePath();
  }
  canvas.fillStyle = `${colour}38`;
  canvas.strokeStyle = colour;
  canvas.lineWidth = 1.5 / board.camera.shot.scale;
  canvas.fill();
  canvas.stroke();
}

/** A rectangle that is dragged out, and drawn while it is. */
export class Box {
  private outline: Point[] = [];

  constructor(private readonly board: Board) {}

  drag(from: Point, done: (to: Point) => void, tapped?: () => void): Gesture {
    const show = (outline: Point[]): void => {
      this.outline = outline;
      this.board.repaint();
    };
    return {
      yields: true,
      move: (to) => show(corners(from, to)),
      cancel: () => show([]),
      release(to, moved) {
        show([]);
        if (moved) done(to);
        else tapped?.();
      },
    };
  }

  paint(canvas: CanvasRenderingContext2D, colour: string): void {
    sketch(canvas, this.board, colour, [this.outline]);
  }
}
