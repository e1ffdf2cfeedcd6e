import type { Locator } from '@playwright/test';
import { centre, tapAt } from './fingers';
import { expect } from './night';

/**
 * Two taps on one spot, 150 ms apart by their own timestamps. The second is delivered only when `changed` has come true,
 * so it always meets whatever the first one brought, however slow the machine is.
 */
export async function doubleTap(target: Locator, changed: () => Promise<unknown>, by: 'touch' | 'mouse' = 'touch') {
  const page = target.page();
  await expect(target).toBeEnabled();
  await target.click({ trial: true });
  await expect(target).toBeEnabled();
  const at = await centre(target);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  async function tap(timestamp: number, clickCount: number) {
    if (by === 'touch') {
      await tapAt(session, at, timestamp);
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount, timestamp });
    }
  }
  await tap(start, 1);
  await changed();
  await tap(start + 0.15, 2);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await session.detach();
}
