import type { Calibration, Extent, Point } from '../../protocol/tabletop';

type Size = Pick<Extent, 'width' | 'height'>;

/** Stands in until the screen is measured. */
export const LIKELY_DIAGONAL = 43;
/** The length of the test pattern's bars, in squares. */
export const BAR = 10;

export function pixelsPerInch(extent: Extent, { diagonal }: Calibration): number {
  return extent.diagonal / (diagonal ?? LIKELY_DIAGONAL);
}

/** The picture before it is turned, stretched and pulled at its corners. */
export function pictureSize(extent: Extent, { stretch, quarterTurns }: Calibration): Size {
  const [width, height] = [extent.width, extent.height / stretch];
  return quarterTurns % 2 ? { width: height, height: width } : { width, height };
}

/** Which way each corner is pulled in, clockwise from the top left. */
export const INWARD: Point[] = [
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 1, y: -1 },
];

/** Where the picture's corners fall, as shares of the screen. */
export function cornersOnScreen(pulls: Point[]): Point[] {
  return INWARD.map(({ x, y }, i) => ({
    x: (1 - x) / 2 + x * (pulls[i]?.x ?? 0),
    y: (1 - y) / 2 + y * (pulls[i]?.y ?? 0),
  }));
}

/** The perspective that takes the screen's corners to the pulled ones, as the 16 numbers of `matrix3d`. */
export function keystone({ width, height }: Size, pulls: Point[]): number[] {
  const corners = cornersOnScreen(pulls).map(({ x, y }) => ({ x: x * width, y: y * height }));
  const [a, b, c, d] = corners as [Point, Point, Point, Point];
  const cross = (p: Point, q: Point): number => p.x * q.y - p.y * q.x;
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const [side, base] = [
    { x: b.x - c.x, y: b.y - c.y },
    { x: d.x - c.x, y: d.y - c.y },
  ];
  const column = (end: Point, depth: number, length: number): number[] =>
    [end.x * (1 + depth) - a.x, end.y * (1 + depth) - a.y, 0, depth].map((value) => value / length);
  return [
    ...column(b, cross(skew, base) / cross(side, base), width),
    ...column(d, cross(side, skew) / cross(side, base), height),
    ...[0, 0, 1, 0],
    ...[a.x, a.y, 0, 1],
  ];
}
