import { expect, test } from 'vitest';
import { fitToDrag, stretchTo } from './fit';

test('a rough drag on a map of whole squares finds their exact size', () => {
  expect(fitToDrag({ x: 1283, y: 637 }, { x: 1660, y: 1020 }, 3, { width: 6144, height: 3456 })).toEqual({
    size: 128,
    offsetX: 0,
    offsetY: 0,
  });
});

test('a far corner that is clicked a little off leaves an exact fit exact', () => {
  const map = { width: 6144, height: 3456 };
  expect(stretchTo(128, { x: 1283, y: 637 }, { x: 5878, y: 3192 }, map)).toEqual({ size: 128, offsetX: 0, offsetY: 0 });
  expect(stretchTo(128, { x: 1283, y: 637 }, { x: 5850, y: 3174 }, map).size).toBeCloseTo(126.9, 1);
});

test('a far corner takes the drift out of a fractional grid', () => {
  const corner = (cells: number) => ({ x: 21 + cells * 70.37, y: 33 + cells * 70.37 });
  const rough = fitToDrag(corner(1), { x: corner(4).x + 2, y: corner(4).y }, 3, { width: 3000, height: 3000 });
  expect(rough.size).toBeCloseTo(71.04, 1);
  expect(stretchTo(rough.size, corner(1), corner(40), { width: 3000, height: 3000 }).size).toBeCloseTo(70.37, 5);
});
