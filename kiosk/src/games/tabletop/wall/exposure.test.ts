import { expect, test } from 'vitest';
import { exposure, probesIn } from './exposure';

const lattice = { x: -5, y: -5, step: 10, cols: 400, rows: 400 };
const outline = (...corners: [number, number][]) => corners.map(([x, y]) => ({ x, y }));
const lifted = (where: (col: number, row: number) => boolean) => ({
  isFog: (col: number, row: number) => !where(col, row),
});

test('a room is judged by its own ground, and not by its notch or a shared wall', () => {
  const probes = probesIn(outline([-5, -5], [395, -5], [395, 195], [195, 195], [195, 395], [-5, 395]), lattice);
  const judged = (where: (col: number, row: number) => boolean) => exposure(probes, lifted(where));
  expect(judged((col, row) => col < 20 || row < 20)).toBe('Shown');
  expect(judged((col) => col > 0)).toBe('Shown');
  expect(judged((col) => col < 10)).toBe('Partly shown');
  expect(judged((col) => col === 0)).toBe('Hidden');
  expect(judged((col, row) => col >= 20 && row >= 20)).toBe('Hidden');
});

test('a huge room takes few probes, and none beyond the map', () => {
  const probes = probesIn(outline([-900, -900], [9000, -900], [9000, 9000], [-900, 9000]), lattice);
  expect(probes).toHaveLength(32 * 32);
  expect(probes.flat().filter((index) => index < 0 || index >= 400)).toEqual([]);
});
