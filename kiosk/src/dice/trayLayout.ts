import type { DieKind, TrayDie } from '../protocol/tray';

export const KINDS: Record<DieKind, string> = {
  D6: 'd6',
  COIN: 'Coin',
  D4: 'd4',
  D8: 'd8',
  D10: 'd10',
  D12: 'd12',
  D20: 'd20',
  D100: 'd%',
};
export const COIN_SIDES = ['Heads', 'Tails'];

/** A die is two units across. */
const CELL = 2.5;
const JITTER = 0.5;
/** Or a lone die would fill the tray. */
const LEAST_SPAN = 5.4;

export function faceOf({ kind, value }: TrayDie): string {
  return kind === 'COIN' ? (COIN_SIDES[value - 1] ?? '') : String(value);
}

/** Each die has a place of its own about the middle, so that a held one lies still. `unit` is in pixels, and y points up. */
export function layOutTray(
  dice: TrayDie[],
  width: number,
  height: number,
): { homes: { x: number; y: number }[]; unit: number } {
  // A d% is two solids, side by side.
  const wide = CELL * (dice.some(({ kind }) => kind === 'D100') ? 1.8 : 1);
  const unitWith = (cols: number): number =>
    Math.min(width / (cols * wide + JITTER), height / (Math.ceil(dice.length / cols) * CELL + JITTER));
  const cols = dice.reduce((best, _, i) => (unitWith(i + 1) > unitWith(best) ? i + 1 : best), 1);
  const rows = Math.ceil(dice.length / cols);
  const homes = dice.map(({ lie }, i) => {
    const row = Math.floor(i / cols);
    const inRow = Math.min(cols, dice.length - row * cols);
    return {
      x: ((i % cols) - (inRow - 1) / 2) * wide + ((lie % 1000) / 1000 - 0.5) * JITTER,
      y: ((rows - 1) / 2 - row) * CELL + (lie / 1e6 - 0.5) * JITTER,
    };
  });
  return { homes, unit: Math.min(unitWith(cols), Math.min(width, height) / LEAST_SPAN) };
}
