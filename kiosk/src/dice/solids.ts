import { Matrix4, Quaternion, Vector3 } from 'three';

/** A flat side of a die. `up` is the way that its number stands. */
export interface Side {
  corners: Vector3[];
  centre: Vector3;
  normal: Vector3;
  up: Vector3;
}

/** Where a number is read from: a side's normal, or on a d4 a corner. */
interface Reading {
  toward: Vector3;
  up: Vector3;
}

export interface Solid {
  sides: Side[];
  /** By number, from 1. */
  readings: Reading[];
}

const GOLDEN = (1 + Math.sqrt(5)) / 2;
const NEAR = 1e-4;
const TO_VIEWER = new Vector3(0, 0, 1);

/** Every choice of signs, in all three rotations of the axes. */
function around(a: number, b: number, c: number): Vector3[] {
  const points: Vector3[] = [];
  for (let signs = 0; signs < 8; signs++) {
    const [x, y, z] = [signs & 1 ? a : -a, signs & 2 ? b : -b, signs & 4 ? c : -c];
    for (const point of [new Vector3(x, y, z), new Vector3(y, z, x), new Vector3(z, x, y)]) {
      if (!points.some((other) => other.distanceTo(point.normalize()) < NEAR)) points.push(point.normalize());
    }
  }
  return points;
}

function trapezohedron(): Vector3[] {
  const step = Math.PI / 5;
  const zigzag = (1 - Math.cos(step)) / (1 + Math.cos(step));
  const belt = Array.from(
    { length: 10 },
    (_, i) => new Vector3(Math.cos(i * step), Math.sin(i * step), i % 2 ? zigzag : -zigzag),
  );
  return [...belt, new Vector3(0, 0, 1), new Vector3(0, 0, -1)];
}

const CORNERS: Record<number, () => Vector3[]> = {
  4: () =>
    around(1, 1, 1)
      .filter(({ x, y, z }) => x * y * z > 0)
      .map((corner) => corner.multiplyScalar(1.15)),
  6: () => around(1, 1, 1),
  8: () => around(1, 0, 0),
  10: trapezohedron,
  12: () => [...around(1, 1, 1), ...around(0, 1 / GOLDEN, GOLDEN)],
  20: () => around(0, 1, GOLDEN),
};

function sideThrough(corners: Vector3[], normal: Vector3): Side {
  const centre = corners.reduce((sum, corner) => sum.add(corner), new Vector3()).divideScalar(corners.length);
  const tip = corners.reduce((far, corner) =>
    corner.distanceTo(centre) > far.distanceTo(centre) + NEAR ? corner : far,
  );
  const up = tip.clone().sub(centre).normalize();
  const left = normal.clone().cross(up);
  const angle = (corner: Vector3): number =>
    Math.atan2(corner.clone().sub(centre).dot(left), corner.clone().sub(centre).dot(up));
  corners.sort((a, b) => angle(a) - angle(b));
  return { corners, centre, normal, up };
}

/** A side is a plane through three corners with none beyond it. */
function hull(corners: Vector3[]): Side[] {
  const sides: Side[] = [];
  for (const a of corners)
    for (const b of corners)
      for (const c of corners) {
        const normal = b.clone().sub(a).cross(c.clone().sub(a)).normalize();
        const height = normal.dot(a);
        const known = sides.some((side) => side.normal.distanceTo(normal) < NEAR);
        if (height > NEAR && !known && corners.every((corner) => normal.dot(corner) < height + NEAR)) {
          sides.push(
            sideThrough(
              corners.filter((corner) => normal.dot(corner) > height - NEAR),
              normal,
            ),
          );
        }
      }
  return sides;
}

/** Undefined for a die that has no solid, such as a d7. Opposite sides add up as on real dice. */
export function solidOf(count: number): Solid | undefined {
  const corners = CORNERS[count]?.();
  if (!corners) return undefined;
  const found = hull(corners);
  if (count === 4) {
    const readings = corners.map((corner, i) => {
      const toward = corner.clone().normalize();
      return { toward, up: (corners[(i + 1) % 4] ?? corner).clone().projectOnPlane(toward).normalize() };
    });
    return { sides: found, readings };
  }
  const low = found.filter(({ normal }) => normal.dot(new Vector3(1, 0.31, 0.13)) > 0);
  const high = low.flatMap((side) => found.filter(({ normal }) => normal.dot(side.normal) < NEAR - 1)).reverse();
  const sides = [...low, ...high];
  if (count === 6) for (const side of sides) side.up.applyAxisAngle(side.normal, Math.PI / 4);
  return { sides, readings: sides.map(({ normal, up }) => ({ toward: normal, up })) };
}

/** The turn that shows a number to the viewer, upright. */
export function showing(solid: Solid, number: number): Quaternion {
  const { toward, up } = solid.readings[number - 1] ?? { toward: TO_VIEWER, up: new Vector3(0, 1, 0) };
  return new Quaternion().setFromRotationMatrix(new Matrix4().makeBasis(up.clone().cross(toward), up, toward)).invert();
}

/** The number on top of a die that lies at this turn. */
export function numberShown(solid: Solid, turn: Quaternion): number {
  const heights = solid.readings.map(({ toward }) => toward.clone().applyQuaternion(turn).z);
  return heights.indexOf(Math.max(...heights)) + 1;
}
