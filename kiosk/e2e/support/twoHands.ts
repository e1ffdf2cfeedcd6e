import type { Locator } from '@playwright/test';
import { centre, tapAt } from './fingers';
import { expect } from './night';
import { settled } from './slowLink';

/**
 * The two orders that matter. The second hand lands on the button as it was, or on whatever the first hand's tap has put
 * there. Times are the taps' own stamps, so a slow machine changes neither.
 */
export const TIMINGS = [
  { apartMs: 100, afterTheChange: false },
  { apartMs: 400, afterTheChange: true },
];
export type Timing = (typeof TIMINGS)[number];

async function aim(target: Locator) {
  // Not a trial click, which the page would take for a press of its own.
  await target.hover();
  await expect(target).toBeEnabled();
  return { at: await centre(target), session: await target.page().context().newCDPSession(target.page()) };
}

/** Two people reach for a button together, on pages that have slow links. */
export async function twoHands({ apartMs, afterTheChange }: Timing, first: Locator, second: Locator) {
  const pages = [first.page(), second.page()];
  await settled(...pages);
  const [one, other] = await Promise.all([aim(first), aim(second)]);
  const start = Date.now() / 1000;
  await tapAt(one.session, one.at, start);
  if (afterTheChange) await settled(...pages);
  await tapAt(other.session, other.at, start + apartMs / 1000);
  await settled(...pages);
  await Promise.all([one.session.detach(), other.session.detach()]);
}
