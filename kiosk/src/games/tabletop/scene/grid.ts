import type { Board } from '../board/board';
import type { Layer } from '../board/parts';

const MIN_CELL_PX = 8;

/** Each line is placed from the offset, never from its neighbour, so a fractional size does not drift. */
export function strokeGrid(canvas: CanvasRenderingContext2D, board: Board, colour: string): void {
  const { grid, width, height } = board.scene;
  canvas.beginPath();
  for (let col = 0; grid.offsetX + col * grid.size <= width; col++) {
    canvas.moveTo(grid.offsetX + col * grid.size, 0);
    canvas.lineTo(grid.offsetX + col * grid.size, height);
  }
  for (let row = 0; grid.offsetY + row * grid.size <= height; row++) {
    canvas.moveTo(0, grid.offsetY + row * grid.size);
    canvas.lineTo(width, grid.offsetY + row * grid.size);
  }
  canvas.strokeStyle = colour;
  canvas.lineWidth = 1 / board.camera.shot.scale;
  canvas.stroke();
}

export function grid(board: Board): Layer {
  return {
    paint(canvas) {
      if (board.scene.grid.shown && board.cell * board.camera.shot.scale >= MIN_CELL_PX) {
        strokeGrid(canvas, board, board.scene.pictured ? '#0004' : '#4a351a80');
      }
    },
  };
}
