import { expect, test } from 'vitest';
import { accentsOf } from './accents';

test('every letter of Latin-1, Latin Extended-A and Vietnamese is a plain key and at most two accents away', () => {
  const plain = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  const once = plain.flatMap(accentsOf);
  const reached = new Set([...once, ...once.flatMap(accentsOf)]);
  const range = (from: number, to: number) =>
    Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i));
  const wanted = [...range(0xc0, 0x17e), ...range(0x218, 0x21b), ...range(0x1ea0, 0x1ef9)];
  // Signs, a ligature that is typed as two letters, and two letters that are no longer used.
  expect(wanted.filter((letter) => !reached.has(letter)).join('')).toBe('×÷Ĳĳĸŉ');
});
