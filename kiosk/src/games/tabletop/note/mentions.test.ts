import { expect, test } from 'vitest';
import { Mentions } from './mentions';

const mentions = new Mentions([
  ...['Rat', 'Giant Rat', 'Imp (tame)'].map((name) => ({ name, kind: 'creature' as const })),
  ...['Light', 'Fog Cloud', "Hunter's Mark"].map((name) => ({ name, kind: 'spell' as const })),
]);
const found = (text: string, stressed = false) =>
  mentions.split(text, stressed).flatMap(({ dice, page }) => dice ?? page?.name ?? []);

test('dice are found whole, and not inside words', () => {
  expect(found('Takes 2d6 + 3, or D20−1 (d%). 1d8+1d4. Room 3d, and4 or 3d6x.')).toEqual([
    '2d6+3',
    'd20-1',
    'd%',
    '1d8+1d4',
  ]);
});

test('the longest name wins, in any case, plural or with a curly apostrophe', () => {
  expect(found('Two giant rats, rather a Rat, an imp (tame), hunter’s mark')).toEqual([
    'Giant Rat',
    'Rat',
    'Imp (tame)',
    "Hunter's Mark",
  ]);
});

test('a spell of one word counts only when stressed', () => {
  expect(found('A light in the fog cloud')).toEqual(['Fog Cloud']);
  expect(found('light', true)).toEqual(['Light']);
});

test('no text is lost, with or without names', () => {
  const text = 'A rat bites for 1d4, in the light.';
  for (const finder of [mentions, new Mentions([])]) {
    expect(
      finder
        .split(text, false)
        .map((stretch) => stretch.text)
        .join(''),
    ).toBe(text);
  }
});
