export type Edge = 'bottom' | 'left' | 'top' | 'right';

/** Clockwise, so that an edge's index is the quarter turns that make text face it. */
export const EDGES: readonly Edge[] = ['bottom', 'left', 'top', 'right'];

export function degreesToFace(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

export function nextEdge(edge: Edge): Edge {
  return EDGES[(EDGES.indexOf(edge) + 1) % 4] ?? 'bottom';
}

/** In fractions of the screen. */
interface Spot {
  x: number;
  y: number;
}

/** The edge that a hand at this spot most likely reaches in from. */
export function edgeOf({ x, y }: Spot): Edge {
  if (Math.abs(x - 0.5) > Math.abs(y - 0.5)) return x < 0.5 ? 'left' : 'right';
  return y < 0.5 ? 'top' : 'bottom';
}

/** How far along its edge a spot is, from 0 at the left hand of whoever sits there to 1 at their right. */
export function alongEdge({ x, y }: Spot, edge: Edge): number {
  return { bottom: x, left: y, top: 1 - x, right: 1 - y }[edge];
}
