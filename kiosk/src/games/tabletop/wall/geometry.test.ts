import { expect, test } from 'vitest';
import { inside, snap } from './geometry';

const grid = { size: 100, offsetX: 0, offsetY: 0, feet: 5, snap: true, shown: true };
const slanted = { from: { x: 3, y: 3 }, to: { x: 403, y: 203 } };

test('a corner goes to a wall’s end, then to the wall, then to the grid', () => {
  expect(snap({ x: 0, y: 0 }, [slanted], grid, 15)).toEqual(slanted.from);
  const joined = snap({ x: 210, y: 99 }, [slanted], grid, 15);
  expect(joined.y - 3).toBeCloseTo((joined.x - 3) / 2);
  expect(snap({ x: 113, y: 499 }, [slanted], grid, 15)).toEqual({ x: 100, y: 500 });
  expect(snap({ x: 128, y: 499 }, [slanted], grid, 15)).toEqual({ x: 125, y: 500 });
  expect(snap({ x: 128, y: 499 }, [], { ...grid, snap: false }, 15)).toEqual({ x: 128, y: 499 });
});

test('the notch of a room is outside it', () => {
  const room = [0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2].flatMap((x, i, all) => (i % 2 ? [] : { x, y: all[i + 1] }));
  expect([inside(room, { x: 0.5, y: 1.5 }), inside(room, { x: 1.5, y: 1.5 })]).toEqual([true, false]);
});
