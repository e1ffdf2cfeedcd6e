import { expect, test } from 'vitest';
import { scatter } from './scatter';

test.each([0.8, 1.5, 3])('on a patch %f times as wide as high, dice lie apart and in view', (aspect) => {
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  for (let count = 1; count <= 24; count++) {
    const { homes, span } = scatter(count, aspect, random);
    expect(homes).toHaveLength(count);
    homes.forEach(({ x, y }, i) => {
      expect(Math.abs(x) + 1).toBeLessThan((span * aspect) / 2);
      expect(Math.abs(y) + 1).toBeLessThan(span / 2);
      for (const other of homes.slice(0, i)) expect(Math.hypot(other.x - x, other.y - y)).toBeGreaterThan(2);
    });
    if (count > 3)
      expect(Math.max(...homes.map(({ y }) => y)) - Math.min(...homes.map(({ y }) => y))).toBeGreaterThan(2);
  }
});
