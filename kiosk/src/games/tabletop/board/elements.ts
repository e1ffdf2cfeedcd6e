import type { Point } from '../../../protocol/tabletop';
import { UNIT, type Board } from './board';

export function element(className: string, text = ''): HTMLElement {
  return Object.assign(document.createElement('div'), { className, textContent: text });
}

/** A map point as a CSS `translate` within the board's world. */
export function inWorld(board: Board, { x, y }: Point): string {
  return `${(x / board.cell) * UNIT}px ${(y / board.cell) * UNIT}px`;
}
