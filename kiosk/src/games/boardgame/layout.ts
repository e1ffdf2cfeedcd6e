import { alongEdge, edgeOf, EDGES, type Edge } from '../../ui/edges';

type Spot = { x: number; y: number };

/** A counter's place, in pixels from the left hand of whoever sits at its edge. */
export interface Place {
  edge: Edge;
  left: number;
  length: number;
}

export interface Layout {
  /** In the order of the spots. */
  places: Place[];
  depth: number;
  /** What is left for the middle. */
  inset: Record<Edge, number>;
}

/** The menu buttons in the corners. */
const CORNER = 56;
export const GAP = 8;
/** Three touch targets, side by side. */
const SHORTEST = 140;

const isSide = (edge: Edge): boolean => edge === 'left' || edge === 'right';

/** Gives each player a counter on the edge nearest to them. A full edge passes its outermost to the next. */
export function layOut(spots: Spot[], width: number, height: number): Layout {
  const depth = Math.max(96, Math.round(Math.min(width, height) * (spots.length > 4 ? 0.19 : 0.215)));
  const far = ({ x, y }: Spot, edge: Edge): number => ({ bottom: 1 - y, top: y, left: x, right: 1 - x })[edge];
  const edges = spots.map(edgeOf);
  const on = (edge: Edge): number[] => spots.flatMap((_, i) => (edges[i] === edge ? [i] : []));
  const band = (edge: Edge): number => (on(edge).length ? depth + 2 * GAP : 0);
  const span = (edge: Edge): [number, number] => {
    if (!isSide(edge)) return [CORNER, width - CORNER];
    const [near, away] = edge === 'left' ? [band('top'), band('bottom')] : [band('bottom'), band('top')];
    return [Math.max(CORNER, near), height - Math.max(CORNER, away)];
  };
  const spare = (edge: Edge): number =>
    Math.floor((span(edge)[1] - span(edge)[0] + GAP) / (SHORTEST + GAP)) - on(edge).length;

  for (let moves = 0; moves < 2 * spots.length; moves++) {
    const [move] = spots
      .flatMap((spot, i) =>
        spare(edges[i] ?? 'bottom') < 0
          ? EDGES.filter((to) => spare(to) > 0).map((to) => ({ i, to, far: far(spot, to) }))
          : [],
      )
      .sort((a, b) => a.far - b.far);
    if (!move) break;
    edges[move.i] = move.to;
  }

  const places = spots.map((spot, i): Place => {
    const edge = edges[i] ?? 'bottom';
    const along = (index: number): number => alongEdge(spots[index] ?? spot, edge);
    const row = on(edge).sort((a, b) => along(a) - along(b));
    const [from, to] = span(edge);
    const share = (to - from + GAP) / row.length;
    const length = Math.min(share - GAP, depth * 3.2);
    return { edge, length, left: from + share * (row.indexOf(i) + 0.5) - (length + GAP) / 2 };
  });
  // The middle keeps clear of the corners' buttons at its ends.
  const inset = (edge: Edge): number => band(edge) || (isSide(edge) === width > height ? CORNER : 2 * GAP);
  return {
    places,
    depth,
    inset: { bottom: inset('bottom'), left: inset('left'), top: inset('top'), right: inset('right') },
  };
}

/** The direction of a counter from the middle of the screen, in degrees clockwise from the top. */
export function bearing({ edge, left, length }: Place, depth: number, width: number, height: number): number {
  const [along, across] = isSide(edge) ? [height, width] : [width, height];
  return (
    EDGES.indexOf(edge) * 90 + 180 - (Math.atan2(left + length / 2 - along / 2, across / 2 - depth / 2) * 180) / Math.PI
  );
}

/** The middle of an edge. */
export function spotAt(edge: Edge): Spot {
  return { bottom: { x: 0.5, y: 1 }, left: { x: 0, y: 0.5 }, top: { x: 0.5, y: 0 }, right: { x: 1, y: 0.5 } }[edge];
}
