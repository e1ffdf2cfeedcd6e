// Everything in the picture follows from its place, so that a plan looks the same each time and an edit changes only its own spot.

/** From 0 up to 1. */
export function hash(x: number, y: number, salt = 0): number {
  let h = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

export type Random = (from?: number, to?: number) => number;

export function seeded(seed: number): Random {
  let count = 0;
  return (from = 0, to = 1) => from + hash(count++, seed) * (to - from);
}

/** A texture repeats after this many squares. */
export const PERIOD = 8;

export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

/** 0 up to `from`, 1 from `to` on, and smooth between. */
export function ramp(from: number, to: number, value: number): number {
  const part = Math.max(0, Math.min(1, (value - from) / (to - from)));
  return part * part * (3 - 2 * part);
}

const wrap = (index: number, count: number): number =>
  index < 0 ? index + count : index >= count ? index % count : index;

/** Smooth, from 0 to 1, with this many bumps in a period each way. */
export function noise(x: number, y: number, across: number, down = across): number {
  const u = (x / PERIOD + 1) * across;
  const v = (y / PERIOD + 1) * down;
  const left = (u | 0) % across;
  const top = (v | 0) % down;
  const right = wrap(left + 1, across);
  const bottom = wrap(top + 1, down);
  const along = ramp(0, 1, u - (u | 0));
  return mix(
    mix(hash(left, top, across), hash(right, top, across), along),
    mix(hash(left, bottom, across), hash(right, bottom, across), along),
    ramp(0, 1, v - (v | 0)),
  );
}

export function clouds(x: number, y: number, bumps: number): number {
  return 0.52 * noise(x, y, bumps) + 0.3 * noise(x, y, bumps * 2 + 1) + 0.18 * noise(x, y, bumps * 5 + 2);
}

/** Breaks a period into stones. `edge` is about how far the point is from its stone's edge, in stones. */
export function stones(x: number, y: number, across: number): { edge: number; tone: number } {
  const u = (x / PERIOD) * across;
  const v = (y / PERIOD) * across;
  let nearest = 9;
  let second = 9;
  let bits = 0;
  for (let row = Math.floor(v) - 1; row <= Math.floor(v) + 1; row++) {
    for (let col = Math.floor(u) - 1; col <= Math.floor(u) + 1; col++) {
      const chance = hash(wrap(col, across), wrap(row, across), across);
      const dx = col + 0.1 + 0.8 * chance - u;
      const dy = row + 0.1 + 0.8 * ((chance * 256) % 1) - v;
      const distance = dx * dx + dy * dy;
      if (distance < nearest) {
        second = nearest;
        nearest = distance;
        bits = chance;
      } else if (distance < second) second = distance;
    }
  }
  return { edge: Math.sqrt(second) - Math.sqrt(nearest), tone: (bits * 65536) % 1 };
}
