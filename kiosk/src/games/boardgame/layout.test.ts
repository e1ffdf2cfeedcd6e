import { expect, test } from 'vitest';
import { bearing, layOut, spotAt } from './layout';

test.each([
  [1280, 800],
  [800, 480],
  [480, 800],
])('ten fingers from one side get counters that fit and lie apart at %ix%i', (width, height) => {
  const { places } = layOut(
    Array.from({ length: 10 }, (_, i) => ({ x: 0.05, y: 0.3 + i * 0.04 })),
    width,
    height,
  );
  for (const place of places) {
    expect(place.length).toBeGreaterThanOrEqual(140);
    expect(
      places.filter((other) => other.edge === place.edge && Math.abs(other.left - place.left) < place.length),
    ).toHaveLength(1);
  }
});

test('a counter is on the side of its finger, and the hand points there', () => {
  const { places, depth } = layOut([spotAt('right'), spotAt('left')], 1280, 800);
  expect(places.map(({ edge }) => edge)).toEqual(['right', 'left']);
  expect(places.map((place) => Math.round(bearing(place, depth, 1280, 800)) % 360)).toEqual([90, 270]);
});
