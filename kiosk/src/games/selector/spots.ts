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

export function transformTo(spot: DrawSpotView, edge: Edge): string {
  return `translate(${spot.x * 100}vw, ${spot.y * 100}dvh) rotate(${degreesToFace(edge)}deg)`;
}
