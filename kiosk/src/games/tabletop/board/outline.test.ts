import { expect, test } from 'vitest';
import { outline } from './outline';

function loopsOf(side: number, isIn: (x: number, y: number) => boolean) {
  const squares = Uint8Array.from({ length: side * side }, (_, i) =>
    Number(isIn((i % side) + 0.5, Math.floor(i / side) + 0.5)),
  );
  return outline(side, side, squares, 1);
}

test('a room keeps its corners, and a pillar in it has a loop of its own', () => {
  const loops = loopsOf(12, (x, y) => Math.max(Math.abs(x - 6), Math.abs(y - 6)) > 2);
  expect(loops.map((loop) => loop.map(({ x, y }) => `${x},${y}`).sort())).toEqual([
    ['0,0', '0,12', '12,0', '12,12'],
    ['4,4', '4,8', '8,4', '8,8'],
  ]);
});

test('a round tower has no steps', () => {
  const [loop] = loopsOf(40, (x, y) => Math.hypot(x - 20, y - 20) < 16);
  const headings = loop.map(({ x, y }, i) => Math.atan2(y - loop.at(i - 1).y, x - loop.at(i - 1).x));
  for (const [i, { x, y }] of loop.entries()) {
    expect(Math.abs(Math.hypot(x - 20, y - 20) - 16)).toBeLessThan(0.6);
    expect(Math.cos(headings[i] - headings.at(i - 1))).toBeGreaterThan(0.9);
  }
});

test('squares that touch only at a corner are apart', () => {
  expect(loopsOf(2, (x, y) => x === y)).toHaveLength(2);
});
