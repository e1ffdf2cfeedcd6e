import { expect, test } from 'vitest';
import { numberShown, showing, solidOf } from './solids';

test.each([
  [4, 3],
  [6, 4],
  [8, 3],
  [10, 4],
  [12, 5],
  [20, 3],
])('a d%i has sides of %i corners, and rests with any number up', (count, corners) => {
  const solid = solidOf(count);
  expect(solid.sides.map((side) => side.corners.length)).toEqual(Array(count).fill(corners));
  for (let number = 1; number <= count; number++) expect(numberShown(solid, showing(solid, number))).toBe(number);
});
