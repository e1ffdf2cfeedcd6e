import { expect, test } from 'vitest';
import { thin } from './thin';

test('a long way keeps its corners when it is thinned again and again', () => {
  const corners = [
    { x: 0, y: 0 },
    { x: 4100, y: 0 },
    { x: 4100, y: 300 },
    { x: 0, y: 300 },
    { x: 0, y: 9000 },
  ];
  let way = [corners[0]];
  for (const to of corners) {
    while (way.at(-1).x !== to.x || way.at(-1).y !== to.y) {
      const { x, y } = way.at(-1);
      way = thin([...way, { x: x + 50 * Math.sign(to.x - x), y: y + 50 * Math.sign(to.y - y) }], 60, 2);
    }
  }
  expect(way.length).toBeLessThanOrEqual(60);
  expect(way).toEqual(expect.arrayContaining(corners));
});
