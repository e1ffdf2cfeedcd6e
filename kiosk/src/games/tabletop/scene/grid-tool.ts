import type { Grid, Point } from '../../../protocol/tabletop';
import type { Board } from '../board/board';
import { strokeGrid } from './grid';
import type { Tool } from '../board/parts';
import type { Desk } from '../desk/desk.svelte';
import { fitToDrag, stretchTo } from './fit';
import { Box } from '../desk/sketch';
import { fitting } from './fitting.svelte';

export function setGrid(desk: Desk, change: Partial<Grid> | undefined): Promise<unknown> | undefined {
  const grid = desk.source.board?.grid;
  return grid && change && desk.send({ action: 'set-grid', grid: { ...grid, ...change }, only: Object.keys(change) });
}

export function fitGrid(board: Board, desk: Desk): Tool {
  const box = new Box(board);
  let anchor: Point | undefined;
  return {
    press: ({ at }) =>
      box.drag(
        at,
        (to) => setGrid(desk, fitToDrag((anchor = at), to, fitting.squares, board.scene)),
        () => anchor && setGrid(desk, stretchTo(board.cell, anchor, at, board.scene)),
      ),
    paint(canvas) {
      strokeGrid(canvas, board, '#5ff0ffb0');
      box.paint(canvas, '#5ff0ff');
    },
  };
}
