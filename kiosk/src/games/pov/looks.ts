import type { PovCard, PovMode } from '../../protocol/pov';

/** Each pair differs in lightness or along blue and yellow too, and all are light enough for ink. */
const PAIRS: [string, string][] = [
  ['#7cc7f2', '#ffa45c'],
  ['#c7a8ff', '#ffd95e'],
  ['#6fdccf', '#ff9580'],
  ['#ffe3a8', '#8fb0ff'],
  ['#ff9db8', '#c2ec8f'],
];

/** The colours of a card's two ends, as CSS variables. A card has the same ones on every screen. */
export function endColours(card: PovCard | undefined): string {
  const [left, right] = (card && PAIRS[(card.left.length + 3 * card.right.length) % PAIRS.length]) ?? [
    '#8a9a8f',
    '#8a9a8f',
  ];
  return `--left: ${left}; --right: ${right}`;
}

export const MODES: Record<PovMode, { title: string; blurb: string }> = {
  TEAMS: { title: 'Teams', blurb: '4 to 12, first to 10' },
  TOGETHER: { title: 'Together', blurb: '7 cards to reach 16' },
  EVERYONE: { title: 'Everyone', blurb: 'All write at once' },
  FREE: { title: 'Free play', blurb: 'No score limit' },
};

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
