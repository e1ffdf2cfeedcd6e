import { LAST_NOTCH } from './geometry';

/** Past half a notch, so that once the needle has snapped, going back takes a real move and not a tremor. */
const SNAP = 0.65;
const LEAN = 0.35;
const CLICK_GAP_MS = 30;

export interface Caught {
  notch: number;
  /** How far it is pulled off its notch, in notches. */
  lean: number;
}

/** Where a needle that sat in `notch` is, when the finger has pulled it to `pull`. Both are in notches. */
export function caught(notch: number, pull: number): Caught {
  const next = Math.abs(pull - notch) < SNAP ? notch : Math.min(LAST_NOTCH, Math.max(0, Math.round(pull)));
  return { notch: next, lean: Math.min(SNAP, Math.max(-SNAP, pull - next)) * LEAN };
}

export function isEndStop(notch: number): boolean {
  return notch === 0 || notch === LAST_NOTCH;
}

/** Says whether a click may sound now. One that may not is dropped. */
export function clickGate(): (nowMs: number) => boolean {
  let last = -Infinity;
  return (nowMs) => {
    const open = nowMs - last >= CLICK_GAP_MS;
    if (open) last = nowMs;
    return open;
  };
}
