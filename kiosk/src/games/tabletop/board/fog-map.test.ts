import { expect, test } from 'vitest';
import { FogMap } from './fog-map';

const ALL = { left: 0, top: 0, right: 200, bottom: 100 };
const fogged = () => new FogMap({ x: 0, y: 0, step: 10, cols: 20, rows: 10 });

test('what it has not been told of is fog, and beyond the map is not', () => {
  expect([fogged().isFog(0, 0), fogged().isFog(20, 0), fogged().revealedIn(ALL)]).toEqual([true, false, undefined]);
});

test('a chunk reports only the ground that it changed', () => {
  const fog = fogged();
  const whole = { left: 160, top: 0, right: 200, bottom: 100 };
  expect(fog.set('1,0', { bits: null })).toEqual(whole);
  expect(fog.set('1,0', { bits: null })).toBeUndefined();
  expect(fog.set('0,0', { bits: btoa('\0\0\x04') })).toEqual({ left: 20, top: 10, right: 30, bottom: 20 });
  expect(fog.nearestRevealed({ x: 0, y: 0 }, ALL)).toEqual({ x: 25, y: 15 });
  expect(fog.set('1,0', undefined)).toEqual(whole);
});

test('a lift counts over the fogged specks alone', () => {
  const fog = new FogMap({ x: 0, y: 0, step: 10, cols: 4, rows: 2 });
  fog.revealed.set([1, 1, 0, 0, 1]);
  // 000, 010 and 010: in order 0, one stays and two are lifted.
  expect(fog.lift(btoa(String.fromCharCode(0b10010000)))).toEqual({ left: 10, top: 0, right: 40, bottom: 20 });
  expect([...fog.revealed]).toEqual([1, 1, 0, 1, 1, 1, 0, 0]);
});
