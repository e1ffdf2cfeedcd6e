import type { Locator } from '@playwright/test';
import { expect } from './night';

/** Fails if any two of these lie on each other, or one reaches off the screen, once they have slid into place. */
export async function expectApart(things: Record<string, Locator>) {
  const page = Object.values(things)[0].page();
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every((one) => one.playState !== 'running' || (one.effect.getComputedTiming().endTime as number) > 500),
  );
  const boxes = [];
  for (const [name, thing] of Object.entries(things)) {
    for (const each of await thing.filter({ visible: true }).all()) boxes.push({ name, ...(await each.boundingBox()) });
  }
  const { width, height } = page.viewportSize();
  const shared = (a: number, aLength: number, b: number, bLength: number) =>
    Math.min(a + aLength, b + bLength) - Math.max(a, b) > 1;
  const faults = boxes.flatMap((one, i) => [
    ...(one.x < -1 || one.y < -1 || one.x + one.width > width + 1 || one.y + one.height > height + 1
      ? [`${one.name} is off the screen`]
      : []),
    ...boxes
      .slice(0, i)
      .filter(
        (other) => shared(one.x, one.width, other.x, other.width) && shared(one.y, one.height, other.y, other.height),
      )
      .map((other) => `${one.name} lies on ${other.name}`),
  ]);
  expect(faults, `at ${width}x${height}`).toEqual([]);
}

/** The text of each match whose content is cut off, or sticks out of its parent. */
export function clipped(things: Locator) {
  return things.evaluateAll((boxes) =>
    boxes
      .filter((box) => {
        const text = document.createRange();
        text.selectNodeContents(box);
        const inner = text.getBoundingClientRect();
        return [box, box.parentElement].some((holder) => {
          const outer = holder.getBoundingClientRect();
          return (
            Math.max(
              outer.top - inner.top,
              inner.bottom - outer.bottom,
              outer.left - inner.left,
              inner.right - outer.right,
            ) > 3
          );
        });
      })
      .map((box) => box.textContent),
  );
}
