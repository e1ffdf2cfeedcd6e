import type { Doorway, Point, Theme } from '../../../../protocol/tabletop';
import { hash } from './noise';
import { INK, IRON, Pen, polygon } from './pen';
import type { Sheet } from './sheet';

/** In squares. Players see a wall as far as its face goes, so that is drawn last and owes nothing to what is behind. */
const FACE = 0.25;
const THICKNESS = 0.42;
const HALF_A_PARTITION = 0.13;

/** One straight piece of wall. A mitre is where its end lies for each square of depth. */
export interface Edge {
  from: Point;
  to: Point;
  length: number;
  /** Away from the floor. */
  out: Point;
  mitres: [Point, Point];
}

function outwards(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  return { x: (from.y - to.y) / length, y: (to.x - from.x) / length };
}

function mitre(one: Point, other: Point): Point {
  const spread = Math.max(0.5, 1 + one.x * other.x + one.y * other.y);
  return { x: (one.x + other.x) / spread, y: (one.y + other.y) / spread };
}

export function edgesOf(runs: Point[][]): Edge[] {
  return runs.flatMap((run) => {
    const pieces = run.slice(1).map((to, i) => ({ from: run[i] as Point, to, out: outwards(run[i] as Point, to) }));
    const closed = run[0]?.x === run.at(-1)?.x && run[0]?.y === run.at(-1)?.y;
    return pieces.map((piece, i): Edge => {
      const joint = (step: number): Point =>
        mitre(piece.out, ((closed ? pieces.at((i + step) % pieces.length) : pieces[i + step]) ?? piece).out);
      return {
        ...piece,
        length: Math.hypot(piece.to.x - piece.from.x, piece.to.y - piece.from.y),
        mitres: [joint(-1), joint(1)],
      };
    });
  });
}

/** The point this many squares along an edge and this deep into the wall. */
export function pointOn({ from, to, length, out, mitres }: Edge, along: number, depth: number): [number, number] {
  const lean = along <= 0 ? mitres[0] : along >= length ? mitres[1] : out;
  return [
    from.x + ((to.x - from.x) * along) / length + lean.x * depth,
    from.y + ((to.y - from.y) * along) / length + lean.y * depth,
  ];
}

/** Joints fall where the map's own coordinates say, so the run of the blocks tells nothing of the wall's length. */
function blocks(edge: Edge, size: number, uneven: number): [number, number][] {
  const axis = Math.abs(edge.out.y) > Math.abs(edge.out.x) ? 'x' : 'y';
  const [start, end] = [edge.from[axis], edge.to[axis]];
  const joints = [];
  for (let i = Math.floor(Math.min(start, end) / size); i * size < Math.max(start, end) + size; i++) {
    const place = (i + uneven * (hash(i, edge.from[axis === 'x' ? 'y' : 'x'] * 4) - 0.5)) * size;
    joints.push(((place - start) / (end - start)) * edge.length);
  }
  const cuts = [
    0,
    ...joints.filter((along) => along > THICKNESS && along < edge.length - THICKNESS).sort((a, b) => a - b),
    edge.length,
  ];
  return cuts.slice(1).map((to, i) => [cuts[i] as number, to]);
}

function quad(edge: Edge, from: number, to: number, near: number, far: number): Path2D {
  return polygon([
    pointOn(edge, from, near),
    pointOn(edge, to, near),
    pointOn(edge, to, far),
    pointOn(edge, from, far),
  ]);
}

function segment(from: [number, number], to: [number, number]): Path2D {
  const path = new Path2D();
  path.moveTo(...from);
  path.lineTo(...to);
  return path;
}

/** Draws a wall from `near` to `far`, and leaves the far side open unless it is `whole`. */
type Course = (sheet: Sheet, edge: Edge, near: number, far: number, whole: boolean) => void;

const masonry: Course = (sheet, edge, near, far, whole) => {
  for (const [from, to] of blocks(edge, 0.66, 0.5)) {
    const [x, y] = pointOn(edge, (from + to) / 2, 0);
    const tone = hash(x * 16, y * 16);
    const block = quad(edge, from, to, near, far);
    sheet.fill(block, sheet.material('dressedStone'));
    sheet.fill(block, tone < 0.6 ? '#14121c' : '#fff0d0', tone < 0.6 ? 0.08 + tone * 0.5 : (tone - 0.6) * 0.3);
    sheet.fill(quad(edge, from, to, near + 0.02, near + 0.065), '#fff4dc', 0.26);
    if (whole) sheet.fill(quad(edge, from, to, far - 0.06, far), '#000', 0.25);
    for (const along of [from, to]) {
      // A corner's joint slants, and would poke into the face of a wall that stands back to back with this one.
      const end = !whole && (along <= 0 || along >= edge.length) ? far - 0.011 : far;
      sheet.stroke(segment(pointOn(edge, along, near), pointOn(edge, along, end)), INK, 0.03);
    }
  }
  for (const depth of whole ? [near, far] : [near])
    sheet.stroke(segment(pointOn(edge, 0, depth), pointOn(edge, edge.length, depth)), INK, 0.05);
};

const timber: Course = (sheet, edge, near, far, whole) => {
  const beam = (from: number, to: number, inner: number, outer: number, colour: string): void => {
    sheet.fill(quad(edge, from, to, inner, outer), colour);
    sheet.fill(quad(edge, from, to, inner, outer), sheet.material('planks'), 0.2);
  };
  const line = (depth: number, width: number): void =>
    sheet.stroke(segment(pointOn(edge, 0, depth), pointOn(edge, edge.length, depth)), INK, width);
  const thick = near < 0 ? 0.075 : 0.12;
  sheet.fill(quad(edge, 0, edge.length, near, far), '#e6d8b6');
  sheet.fill(quad(edge, 0, edge.length, near, far), sheet.material('dressedStone'), 0.25);
  beam(0, edge.length, near, near + thick, '#4a2e1a');
  line(near + thick, 0.015);
  if (whole) {
    beam(0, edge.length, far - thick, far, '#4a2e1a');
    line(far - thick, 0.015);
    line(far, 0.035);
  }
  for (const [from, to] of blocks(edge, 1, 0)) {
    if (to - from < 0.3) continue;
    beam(from, from + 0.1, near, far, '#3c2414');
    beam(to - 0.1, to, near, far, '#3c2414');
  }
  line(near, 0.035);
};

const courseOf = (theme: Theme): Course => (theme === 'TIMBER' ? timber : masonry);

export function drawBuiltWalls(sheet: Sheet, edges: Edge[], theme: Theme): void {
  edges.forEach((edge) => courseOf(theme)(sheet, edge, 0, THICKNESS, true));
  edges.forEach((edge) => courseOf(theme)(sheet, edge, 0, FACE, false));
}

export function drawPartitions(sheet: Sheet, edges: Edge[], theme: Theme): void {
  edges.forEach((edge) => courseOf(theme)(sheet, edge, -HALF_A_PARTITION, HALF_A_PARTITION, true));
}

/** A row of boulders along each edge, with their middles this deep in the rock. */
export function drawBoulders(sheet: Sheet, edges: Edge[], depth: number, radius: number, light: number): void {
  for (const edge of edges) {
    const count = Math.floor(edge.length / (radius * 1.3) + hash(edge.from.x * 64, edge.from.y * 64));
    for (let i = 0; i < count; i++) {
      const along = ((i + 0.5) / count) * edge.length;
      const [x, y] = pointOn(edge, along, 0);
      const size = radius * (0.55 + 0.8 * hash(x * 32, y * 32, 1) ** 1.5);
      sheet.sprites.boulder(
        sheet.canvas,
        ...pointOn(edge, along, depth + (size - radius) * 0.7),
        size,
        light + 4 * Math.floor(3 * hash(x * 32, y * 32, 2)),
      );
    }
  }
}

/** Bare rock, with boulders on it and chips at its foot. Where it backs on a room, a large boulder would show through the wall. */
export function drawRockFace(sheet: Sheet, edges: Edge[], backsOnRoom: (edge: Edge) => boolean): void {
  for (const edge of edges) {
    const face = quad(edge, 0, edge.length, 0, FACE);
    sheet.fill(face, sheet.material('dressedStone'));
    sheet.fill(face, '#18120c', 0.6);
    sheet.stroke(segment(pointOn(edge, 0, 0), pointOn(edge, edge.length, 0)), INK, 0.05);
  }
  drawBoulders(
    sheet,
    edges.filter(({ from }) => hash(from.x * 64, from.y * 64, 3) < 0.3),
    -0.1,
    0.09,
    42,
  );
  drawBoulders(sheet, edges.filter(backsOnRoom), 0.08, 0.17, 34);
  drawBoulders(
    sheet,
    edges.filter((edge) => !backsOnRoom(edge)),
    0.22,
    0.33,
    34,
  );
}

/** It lies across the line that stops sight, so that each side sees half of it. */
export function drawDoorway(sheet: Sheet, { kind, mounting, from, to }: Doorway, theme: Theme): void {
  if (kind === 'SECRET_DOOR') return;
  const pen = new Pen(sheet.canvas, Math.round(from.x * 7 + from.y * 131));
  const width = Math.hypot(to.x - from.x, to.y - from.y) - (mounting === 'PASSAGE' ? 2 * FACE : 0);
  const depth = mounting === 'PARTITION' ? 0.34 : 0.54;
  const frame = (): string => (theme === 'TIMBER' ? pen.wood(22) : pen.stone(50));
  pen.at(
    (from.x + to.x) / 2,
    (from.y + to.y) / 2,
    () => {
      pen.box(
        0,
        0,
        width,
        depth - 0.04,
        kind === 'WINDOW' ? frame() : theme === 'TIMBER' ? pen.wood(26) : pen.stone(34),
      );
      if (kind === 'DOOR') {
        pen.planks(width, 0.26, 2, 40);
        for (const side of [-1, 1]) pen.box(side * width * 0.3, 0, 0.08, 0.29, IRON);
        if (width > 1.5) pen.line('M0-.13v.26', INK, 0.03);
        for (const side of [-1, 1]) pen.dome(0, side * 0.13, 0.055, '#d9ae54');
      } else if (theme === 'TIMBER' || theme === 'OUTDOORS') {
        pen.box(0, 0, width, 0.2, '#9fd4e4');
        pen.line('M-.3.06l.1-.12M.14.06l.1-.12', '#fffc', 0.03);
        pen.box(0, 0, 0.05, 0.24, frame());
      } else {
        pen.box(0, 0, width, 0.26, '#15120f');
        pen.rod(`M${-width / 2} 0h${width}`, IRON, 0.04);
        const bars = Math.round(width * 5);
        pen.times(bars, (i) => pen.dome(((i + 0.5) / bars - 0.5) * width, 0, 0.055, '#8d8f94'));
      }
      for (const side of [-1, 1]) pen.box(side * (width / 2 + 0.04), 0, 0.2, depth, frame(), 0.03);
    },
    (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI,
  );
}
