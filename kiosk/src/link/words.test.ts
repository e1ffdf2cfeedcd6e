import { expect, test } from 'vitest';
import type { Words } from '../protocol/table';
import { worded } from './words';

test('arguments go in their places, and what a person typed stays as it is', () => {
  const words = {
    id: '{2}: {0} has {1}.',
    args: [{ text: '{1} $&' }, { number: 0 }, { words: { id: 'Line {0}', args: [{ number: 2.5 }] } }],
  };
  expect(worded(words as Words)).toBe('Line 2.5: {1} $& has 0.');
});
