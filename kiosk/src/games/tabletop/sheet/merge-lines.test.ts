import { expect, test } from 'vitest';
import { mergeLines } from './merge-lines';

test.each([
  ['rope', 'rope\nlamp', 'rope', 'rope\nlamp'],
  ['rope\n12 gp', 'rope\n12 gp\nlamp', 'rope\n17 gp\nkey', 'rope\nlamp\n17 gp\nkey'],
  ['potion\nrope', 'potion', 'potion\nrope\npotion', 'potion\npotion'],
  ['', 'lamp', 'key', 'lamp\nkey'],
])('%j, typed to %j while it became %j', (base, mine, theirs, merged) => {
  expect(mergeLines(base, mine, theirs)).toBe(merged);
});
