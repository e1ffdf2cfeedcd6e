// What a press or a drag means, as a change to the plan. Points are in squares.
import type { Layout, Opening, Paint, Plan, Point, Prop, PropKind, Stroke } from '../../../protocol/tabletop';
import { between, clamp, distance, holds } from '../board/camera';
import { PROPS, span } from './art/props';

/** A brush's path takes a new point after this many squares. */
const BRUSH_STEP = 0.6;

export interface Brush {
  paint: Paint;
  /** A box of whole squares, a line with one bend, or a free path. */
  shape: 'box' | 'line' | 'free';
  /** For the small, the medium and the large size. */
  widths?: [number, number, number];
  /** Whether each stroke is a numbered room. */
  room?: boolean;
}

const rounded = (value: number, step: number): number => Math.round(value / step) / (1 / step);

export function onPlan({ cols, rows }: Plan, { x, y }: Point): Point {
  return { x: clamp(x, 0, cols - 0.01), y: clamp(y, 0, rows - 0.01) };
}

export const squareOf = ({ x, y }: Point): Point => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });

/** The stroke that a drag along this trail makes. A wall with no length makes none. */
export function strokeOf(
  plan: Plan,
  { paint, shape, widths }: Brush,
  size: number,
  trail: Point[],
): Stroke | undefined {
  const points = trail.map((point) => onPlan(plan, point));
  const [first, last] = [points[0] as Point, points.at(-1) as Point];
  const width = widths?.[size] ?? 0;
  if (shape === 'box') {
    // The corners keep the drag's direction, which is the way that stairs go down.
    const ends = (from: number, to: number): [number, number] =>
      to >= from ? [Math.floor(from), Math.floor(to) + 1] : [Math.floor(from) + 1, Math.floor(to)];
    const [[x1, x2], [y1, y2]] = [ends(first.x, last.x), ends(first.y, last.y)];
    return {
      paint,
      room: null,
      width: 0,
      points: [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
    };
  }
  if (shape === 'free') {
    const path: Point[] = [];
    for (const { x, y } of points)
      if (!path.length || distance(path.at(-1) as Point, { x, y }) >= BRUSH_STEP)
        path.push({ x: rounded(x, 0.1), y: rounded(y, 0.1) });
    return { paint, width, points: path, room: null };
  }
  const snap = (point: Point): Point =>
    width % 2 === 1 ? squareOf(point) : { x: Math.round(point.x), y: Math.round(point.y) };
  const [from, to] = [snap(first), snap(last)];
  const away = points.find((point) => distance(point, first) > 1) ?? last;
  const bend =
    Math.abs(away.x - first.x) > Math.abs(away.y - first.y) ? { x: to.x, y: from.y } : { x: from.x, y: to.y };
  const path = [from, bend, to].filter((point, i, all) => !i || distance(point, all[i - 1] as Point) > 0);
  return paint === 'WALL' && path.length < 2 ? undefined : { paint, width, points: path, room: null };
}

/** Erasing also takes whatever stands in the box. */
export function withStroke(plan: Plan, stroke: Stroke): Partial<Plan> {
  const strokes = [...plan.strokes, stroke];
  if (stroke.paint !== 'ERASE') return { strokes };
  const box = between(stroke.points[0] as Point, stroke.points[1] as Point);
  const kept = <Thing extends { at: Point }>(things: Thing[]): Thing[] => things.filter(({ at }) => !holds(box, at));
  const { contents, entrance } = plan;
  return {
    strokes,
    props: kept(plan.props),
    openings: kept(plan.openings),
    entrance: entrance && holds(box, entrance) ? null : entrance,
    contents: contents && {
      ...contents,
      remarks: kept(contents.remarks),
      dwellers: kept(contents.dwellers),
      hazards: kept(contents.hazards),
      hoards: kept(contents.hoards),
    },
  };
}

export const middleOf = ({ from, to }: { from: Point; to: Point }): Point => ({
  x: (from.x + to.x) / 2,
  y: (from.y + to.y) / 2,
});

/** A tap on an opening of the same kind takes it out, and one on another kind changes it. */
export function withOpening(
  plan: Plan,
  shown: { plan: Plan; layout: Layout } | undefined,
  kind: Opening['kind'],
  tap: Point,
): Partial<Plan> {
  const at = onPlan(plan, { x: rounded(tap.x, 0.01), y: rounded(tap.y, 0.01) });
  const doorway = shown?.layout.doorways.find((one) => distance(middleOf(one), at) < 0.6);
  const laid = doorway && shown?.plan.openings[doorway.opening];
  const old = plan.openings.find((opening) => distance(opening.at, laid?.at ?? at) < 0.3);
  const others = plan.openings.filter((opening) => opening !== old);
  return { openings: old?.kind === kind ? others : [...others, { kind, at: old?.at ?? at }] };
}

function isFloor(rings: Point[][], { x, y }: Point): boolean {
  const crossings = rings.flatMap((ring) =>
    ring.slice(1).filter((to, i) => {
      const from = ring[i] as Point;
      return from.y > y !== to.y > y && x < from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
    }),
  );
  return crossings.length % 2 === 1;
}

/** A drag turns a prop to face the pointer. Without one, a prop that belongs against a wall turns its back to the nearest. */
export function propAt(plan: Plan, layout: Layout | undefined, kind: PropKind, press: Point, pointer: Point): Prop {
  const at = onPlan(plan, press);
  let turn = 0;
  if (distance(press, pointer) > 0.7) {
    turn = (rounded((Math.atan2(press.x - pointer.x, pointer.y - press.y) * 180) / Math.PI, 15) + 360) % 360;
  } else if (PROPS[kind].atWall && layout) {
    const square = squareOf(at);
    const backs = [
      { x: 0, y: -1 },
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      { x: -1, y: 0 },
    ].map(({ x, y }, side) => ({ behind: { x: square.x + x, y: square.y + y }, side }));
    const wall = backs
      .filter(({ behind }) => !isFloor(layout.floor, behind))
      .sort((a, b) => distance(a.behind, at) - distance(b.behind, at))[0];
    turn = isFloor(layout.floor, square) ? 90 * (wall?.side ?? 0) : 0;
  }
  const [wide, deep] = PROPS[kind].size ?? [1, 1];
  const [across, down] = Math.round(turn / 90) % 2 ? [deep, wide] : [wide, deep];
  const snap = (value: number, squares: number): number => (squares % 2 ? Math.floor(value) + 0.5 : Math.round(value));
  return { kind, turn: Math.round(turn), at: { x: snap(at.x, across), y: snap(at.y, down) } };
}

/** The index of the smallest prop under a point, or -1. */
export function propUnder(plan: Plan, point: Point): number {
  const under = plan.props.filter(({ kind, at }) => distance(at, point) < span(kind) / 2 + 0.1).reverse();
  return plan.props.indexOf(under.sort((a, b) => span(a.kind) - span(b.kind))[0] as Prop);
}

/** By quarters of a square. */
export function moved(plan: Plan, prop: Prop, from: Point, to: Point): Prop {
  const { x, y } = onPlan(plan, { x: prop.at.x + to.x - from.x, y: prop.at.y + to.y - from.y });
  return { ...prop, at: { x: rounded(x, 0.25), y: rounded(y, 0.25) } };
}
