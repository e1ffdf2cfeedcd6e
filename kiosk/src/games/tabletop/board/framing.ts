import type { Board } from './board';
import { clamp, union, type Rect, type Shot, type Size } from './camera';

/** Where a board's camera goes while nobody has steered it. */
export type Framing = (board: Board) => Shot;

/** A revealed closet is not blown up to fill the screen. */
const MIN_CELLS = 8;
/** On a phone, smaller squares than this are hard to play on. */
const MIN_PHONE_CELL = 36;
/** What a phone's own controls cover of the top and the bottom. */
const PHONE_BARS = 120;

function fit({ width, height }: Size, area: Rect): Shot {
  const scale = Math.min(width / (area.right - area.left), height / (area.bottom - area.top));
  return { x: (area.left + area.right) / 2, y: (area.top + area.bottom) / 2, scale };
}

function known(board: Board): Rect {
  const { extent, cell } = board;
  const own = board.source.place(board.marks.own);
  let area = board.fog.revealedIn(extent);
  if (own) area = union(area, { left: own.x - cell, top: own.y - cell, right: own.x + cell, bottom: own.y + cell });
  if (!area) return extent;
  const spareX = Math.max(cell / 4, (MIN_CELLS * cell - area.right + area.left) / 2);
  const spareY = Math.max(cell / 4, (MIN_CELLS * cell - area.bottom + area.top) / 2);
  return {
    left: Math.max(0, area.left - spareX),
    top: Math.max(0, area.top - spareY),
    right: Math.min(extent.right, area.right + spareX),
    bottom: Math.min(extent.bottom, area.bottom + spareY),
  };
}

export const wholeMap: Framing = (board) => fit(board.camera, board.extent);

export const whatIsRevealed = (board: Board, size: Size = board.camera): Shot => fit(size, known(board));

/** All that is revealed if it is playable at that size, and otherwise the part round the player's token. */
export const aroundOwnToken: Framing = (board) => {
  const area = known(board);
  const { width, height } = board.camera;
  const all = fit({ width, height: Math.max(height / 2, height - PHONE_BARS) }, area);
  const own = board.source.place(board.marks.own);
  const scale = MIN_PHONE_CELL / board.cell;
  if (!own || all.scale >= scale) return all;
  const along = (at: number, from: number, to: number, reach: number): number =>
    to - from < 2 * reach ? (from + to) / 2 : clamp(at, from + reach, to - reach);
  return {
    x: along(own.x, area.left, area.right, width / 2 / scale),
    y: along(own.y, area.top, area.bottom, Math.max(height / 4, height / 2 - PHONE_BARS) / scale),
    scale,
  };
};
