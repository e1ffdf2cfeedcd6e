import { describe, expect, it } from 'vitest';
import { caught, clickGate } from './catch';
import { Sweep } from './geometry';

function notches(start: number, pulls: number[]) {
  let notch = start;
  return pulls.map((pull) => (notch = caught(notch, pull).notch));
}

describe('the catch', () => {
  it('leans with the finger, and snaps at 0.65 of a notch', () => {
    expect(caught(30, 30)).toEqual({ notch: 30, lean: 0 });
    expect(caught(30, 30.6)).toEqual({ notch: 30, lean: expect.closeTo(0.21) });
    expect(notches(30, [30.64, 30.66, 30.36, 30.34])).toEqual([30, 31, 31, 30]);
  });

  it('clicks once at most for jitter on a boundary', () => {
    expect(notches(30, [30.45, 30.55, 30.45, 30.55])).toEqual([30, 30, 30, 30]);
    expect(notches(30, [30.55, 30.75, 30.55, 30.75, 30.55])).toEqual([30, 31, 31, 31, 31]);
  });

  it('keeps up with a fast sweep, and drops the clicks that come too soon', () => {
    expect(notches(0, [9.2, 27.8, 55.1])).toEqual([9, 28, 55]);
    expect([0, 8, 16, 29, 30, 45, 61].filter(clickGate())).toEqual([0, 30, 61]);
  });

  it('stops at both ends, and leaves one only when the finger is back', () => {
    expect(notches(60, [70, 90, 63, 61.2, -40, -0.2, 0.7])).toEqual([62, 62, 62, 61, 0, 0, 1]);
    expect(caught(62, 90).lean).toBeLessThan(0.25);
  });
});

describe('a sweep', () => {
  const after = (...points: number[][]) =>
    points.reduce((sweep, [clientX, clientY]) => sweep.to({ clientX, clientY }), new Sweep({ x: 0, y: 0 }, 10)).degrees;

  it('starts from wherever the finger lands', () => {
    expect(after([100, -100])).toBe(0);
    expect(after([100, -100], [100, 0])).toBeCloseTo(45);
  });

  it('does not jump under the hub or through it', () => {
    expect(after([100, 100], [-100, 100])).toBeCloseTo(90);
    expect(after([100, 0], [1, 1], [-100, 0])).toBe(0);
  });
});
