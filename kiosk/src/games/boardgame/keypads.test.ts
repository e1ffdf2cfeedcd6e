import { expect, test } from 'vitest';
import { EDGES } from '../../ui/edges';
import { onScreen, placePad, type Pad } from './keypads';
import { layOut, spotAt } from './layout';

test.each([
  [1280, 800, 4],
  [800, 480, 2],
  [480, 800, 2],
])('at %ix%i keypads lie apart and on the screen, and any %i neighbours have room', (width, height, least) => {
  const spots = Array.from({ length: 10 }, (_, i) => spotAt(EDGES[i % 4]));
  const { places, depth } = layOut(spots, width, height);
  const round = [...places].sort((a, b) => EDGES.indexOf(a.edge) - EDGES.indexOf(b.edge) || b.left - a.left);
  for (const first of round.keys()) {
    const open: Pad[] = [];
    for (const [count, place] of [...round.slice(first), ...round.slice(0, first)].entries()) {
      const pad = placePad(place, depth, open, width, height);
      if (count < least) expect(pad).toBeDefined();
      if (pad) open.push(pad);
    }
    const boxes = open.map((pad) => onScreen(pad, width, height));
    for (const [left, top, right, bottom] of boxes) {
      expect(Math.min(left, top, width - right, height - bottom)).toBeGreaterThanOrEqual(0);
      expect(boxes.filter(([l, t, r, b]) => l < right && left < r && t < bottom && top < b)).toHaveLength(1);
    }
  }
});
