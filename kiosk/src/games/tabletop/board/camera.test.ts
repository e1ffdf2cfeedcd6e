import { afterEach, expect, test, vi } from 'vitest';
import { Camera } from './camera';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function camera(reducedMotion = false) {
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: reducedMotion }));
  const made = Object.assign(new Camera(), { width: 400, height: 200 });
  made.jump({ x: 1000, y: 500, scale: 2 });
  return made;
}

test('the shot is at the middle of the screen, and the two conversions undo each other', () => {
  const lens = camera();
  expect(lens.window).toEqual({ left: 900, top: 450, right: 1100, bottom: 550 });
  expect(lens.toScreen(lens.toMap({ x: 13, y: 170 }))).toEqual({ x: 13, y: 170 });
});

test('a glide passes between its ends and stops on its goal', () => {
  const lens = camera();
  const goal = { x: 0, y: 0, scale: 1 };
  lens.glideTo(goal);
  vi.advanceTimersByTime(300);
  lens.advance();
  expect(lens.shot.x).toBeCloseTo(125);
  vi.advanceTimersByTime(300);
  lens.advance();
  expect([lens.shot, lens.gliding]).toEqual([goal, false]);
});

test('with reduced motion it jumps', () => {
  const lens = camera(true);
  lens.glideTo({ x: 0, y: 0, scale: 1 });
  expect([lens.shot.x, lens.gliding]).toEqual([0, false]);
});
