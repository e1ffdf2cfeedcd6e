import {
  BufferGeometry,
  CanvasTexture,
  Float32BufferAttribute,
  Mesh,
  MeshPhongMaterial,
  SRGBColorSpace,
  type Vector3,
} from 'three';
import type { Die } from '../protocol/tabletop';
import { solidOf, type Side, type Solid } from './solids';

/** One solid on the table. A d% is two: the tens and the units. */
export interface Body {
  mesh: Mesh;
  solid: Solid;
  number: number;
  kept: boolean;
  label(number: number): string;
}

const PATCH = 160;
const ACROSS = 5;
const COLOURS: Record<string, string> = {
  4: '#1d7a55',
  6: '#b0561a',
  8: '#2559b0',
  10: '#6a35a8',
  12: '#157580',
  20: '#a81f24',
  tens: '#2b2733',
  spotted: '#fff6e0',
};
const TEXT_HEIGHT: Record<number, number> = { 4: 0.23, 6: 0.5, 8: 0.36, 10: 0.33, 12: 0.48, 20: 0.35 };
const CORNER_SPOTS = [
  [-1, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
];
const SPOTS = [
  [[0, 0]],
  CORNER_SPOTS.slice(0, 2),
  [[0, 0], ...CORNER_SPOTS.slice(0, 2)],
  CORNER_SPOTS,
  [[0, 0], ...CORNER_SPOTS],
  [[-1, 0], [1, 0], ...CORNER_SPOTS],
];

const made = new Map<string, { mesh: Mesh; solid: Solid }>();

/** Lays each side flat on a patch of one texture, and paints its numbers there. */
function build(solid: Solid, colour: string, label: Body['label'], spotted = false): Mesh {
  const canvas = Object.assign(document.createElement('canvas'), { width: PATCH * ACROSS, height: PATCH * ACROSS });
  const paint = canvas.getContext('2d') as CanvasRenderingContext2D;
  const positions: number[] = [];
  const uvs: number[] = [];
  const count = solid.sides.length;
  paint.fillStyle = colour;
  paint.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(paint, {
    fillStyle: '#fff4d6',
    strokeStyle: '#e6bf6a',
    lineWidth: 4,
    textAlign: 'center',
    textBaseline: 'middle',
    font: `800 ${PATCH * (TEXT_HEIGHT[count] ?? 0)}px Figtree, sans-serif`,
  });

  solid.sides.forEach((side: Side, index) => {
    const reach = (Math.max(...side.corners.map((corner) => corner.distanceTo(side.centre))) * 2.1) / PATCH;
    const [x, y] = [((index % ACROSS) + 0.5) * PATCH, (Math.floor(index / ACROSS) + 0.5) * PATCH];
    const flat = (corner: Vector3): [number, number] => {
      const offset = corner.clone().sub(side.centre);
      return [x + offset.dot(side.up.clone().cross(side.normal)) / reach, y - offset.dot(side.up) / reach];
    };
    paint.beginPath();
    for (const corner of side.corners) paint.lineTo(...flat(corner));
    paint.closePath();
    paint.stroke();
    if (spotted) {
      paint.fillStyle = index ? '#231a12' : '#b3261a';
      for (const [col = 0, row = 0] of SPOTS[index] ?? []) {
        paint.beginPath();
        paint.arc(x + col * PATCH * 0.17, y + row * PATCH * 0.17, PATCH * (index ? 0.062 : 0.1), 0, 2 * Math.PI);
        paint.fill();
      }
    } else if (count === 4) {
      for (const corner of side.corners) {
        const [tipX, tipY] = flat(corner);
        paint.translate(x, y);
        paint.rotate(Math.atan2(tipX - x, y - tipY));
        paint.fillText(label(solid.readings.findIndex(({ toward }) => toward.dot(corner) > 0) + 1), 0, -PATCH * 0.2);
        paint.resetTransform();
      }
    } else {
      const text = label(index + 1);
      paint.fillText(count > 6 && (text === '6' || text === '9') ? `${text}.` : text, x, y + 3);
    }
    for (let i = 2; i < side.corners.length; i++) {
      for (const corner of side.corners.filter((_, at) => at === 0 || at === i - 1 || at === i)) {
        positions.push(...corner.toArray());
        uvs.push(flat(corner)[0] / canvas.width, 1 - flat(corner)[1] / canvas.height);
      }
    }
  });

  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.computeVertexNormals();
  const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace });
  return new Mesh(geometry, new MeshPhongMaterial({ map, shininess: 60, specular: 0x222222 }));
}

function body(kind: string, count: number, number: number, kept: boolean, label: Body['label']): Body[] {
  let model = made.get(kind);
  if (!model) {
    const solid = solidOf(count);
    if (!solid) return [];
    made.set(
      kind,
      (model = { solid, mesh: build(solid, COLOURS[kind] ?? COLOURS[count] ?? '', label, kind === 'spotted') }),
    );
  }
  return [{ mesh: model.mesh.clone(), solid: model.solid, number, kept, label }];
}

/** As at a table, 00 and 0 make 100. */
export function bodiesOf({ sides, value, kept }: Pick<Die, 'sides' | 'value' | 'kept'>): Body[] {
  if (sides !== 100) return body(String(sides), sides, value, kept, String);
  return [
    ...body('tens', 10, (Math.floor(value / 10) % 10) + 1, kept, (number) => `${number - 1}0`),
    ...body('units', 10, (value % 10) + 1, kept, (number) => `${number - 1}`),
  ];
}

/** The ivory cube of a board game, with spots in place of numbers. */
export function spottedDie(value: number): Body[] {
  return body('spotted', 6, value, true, String);
}
