import { expect, test } from 'vitest';
import { clearestSpot } from './clear-spot';

const floor = { width: 1200, height: 400 };
const patch = { width: 300, height: 400 };
const at = (...xs: number[]) => xs.map((x) => ({ x, y: 200, radius: 30 }));

test('with nothing in the way the dice fall in the middle', () => {
  expect(clearestSpot(floor, patch, [])).toEqual({ x: 450, y: 0 });
});

test('they go just clear of a fight', () => {
  expect(clearestSpot(floor, patch, at(300, 500, 600))).toEqual({ x: 675, y: 0 });
});

test('on a full floor they cover as few as they can', () => {
  expect(clearestSpot(floor, patch, at(100, 350, 400, 550, 600, 750, 800, 950, 1000, 1100)).x).toBe(0);
});
