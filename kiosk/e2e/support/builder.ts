import type { Page } from '@playwright/test';
import type { Point } from './fingers';
import { expect } from './night';

export const builder = (dm: Page) => dm.getByRole('dialog', { name: 'Builder' });
export const control = (dm: Page, name: string) => builder(dm).getByRole('button', { name, exact: true });

/** Waits until the picture shows the plan as it is now. */
export async function drawn(dm: Page) {
  await expect(dm.getByRole('application', { name: 'Plan' })).toHaveAttribute('aria-busy', 'false');
}

/** Gives the place on the screen of a point of the plan, which is this many squares wide. */
export async function planSpots(dm: Page, cols: number): Promise<(x: number, y: number) => Point> {
  await drawn(dm);
  const box = await dm.getByRole('application', { name: 'Plan' }).locator('canvas').boundingBox();
  return (x, y) => ({ x: box.x + (x * box.width) / cols, y: box.y + (y * box.width) / cols });
}

export async function save(dm: Page, words = 'Save and show') {
  await control(dm, words).click();
  await expect(builder(dm)).toBeHidden();
}
