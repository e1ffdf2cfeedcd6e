export type Edge = 'bottom' | 'left' | 'top' | 'right';

/** Clockwise, so that an edge's index is the quarter turns that make text face it. */
export const EDGES: readonly Edge[] = ['bottom', 'left', 'top', 'right'];

export function degreesToFace(edge: Edge): number {
  return EDGES.indexOf(edge) * 90;
}

export function nextEdge(edge: Edge): Edge {
  return EDGES[(EDGES.indexOf(edge) + 1) % 4] ?? 'bottom';
}
