import type { DrawSpotView } from '../../protocol/selector';
import { degreesToFace, type Edge } from '../../ui/edges';

/** The edge that a hand at this spot most likely reaches in from. */
export function edgeOf({ x, y }: DrawSpotView): Edge {
  if (Math.abs(x - 0.5) > Math.abs(y - 0.5)) return x < 0.5 ? 'left' : 'right';
  return y < 0.5 ? 'top' : 'bottom';
}

/** How far along its edge a spot is, from 0 at the left hand of whoever sits there to 1 at their right. */
export function alongEdge({ x, y }: DrawSpotView, edge: Edge): number {
  return { bottom: x, left: y, top: 1 - x, right: 1 - y }[edge];
}

/** In pixels, because the browser has a fast path for them and none for viewport units. */
export function transformTo({ x, y }: DrawSpotView, edge: Edge, width: number, height: number): string {
  return `translate(${Math.round(x * width)}px, ${Math.round(y * height)}px) rotate(${degreesToFace(edge)}deg)`;
}
