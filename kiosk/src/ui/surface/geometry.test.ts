import { expect, test } from 'vitest';
import { keystone, pictureSize, pixelsPerInch } from './geometry';

const screen = { width: 1920, height: 1080, diagonal: Math.hypot(1920, 1080) };
const flat = { diagonal: 43, stretch: 1, corners: [], quarterTurns: 0, flipped: false };

test('a 43-inch full HD screen has 51.2 pixels to the inch', () => {
  expect(pixelsPerInch(screen, flat)).toBeCloseTo(51.2, 1);
});

test('a quarter turn swaps the sides after the stretch', () => {
  expect(pictureSize(screen, { ...flat, stretch: 2, quarterTurns: 3 })).toEqual({ width: 540, height: 1920 });
});

test('keystone puts each corner where it was pulled', () => {
  const m = keystone(screen, [
    { x: 0.1, y: 0.05 },
    { x: 0.25, y: 0 },
    { x: 0, y: 0.3 },
    { x: 0.05, y: 0.1 },
  ]);
  const through = ([x, y]: number[]) =>
    [0, 1].map((i) => Math.round((m[i] * x + m[4 + i] * y + m[12 + i]) / (m[3] * x + m[7] * y + m[15])));
  expect(
    [
      [0, 0],
      [1920, 0],
      [1920, 1080],
      [0, 1080],
    ].map(through),
  ).toEqual([
    [192, 54],
    [1440, 0],
    [1920, 756],
    [96, 972],
  ]);
});
