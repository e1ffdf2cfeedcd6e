import type { Locator, Page } from '@playwright/test';
import { Fingers, type Point } from './fingers';
import { expect } from './night';

export const needle = (page: Page) => page.getByRole('slider', { name: 'Needle' });
export const wedges = (page: Page) => page.getByRole('img', { name: 'The target is at' });

/** The panel repeats its buttons on the far edge; this is the near one. */
export const button = (page: Page, name: string): Locator => page.getByRole('button', { name }).first();

/** A point on the dial, at a share of its radius and in degrees clockwise from the top. */
async function onDial(page: Page) {
  const box = await needle(page).boundingBox();
  return (degrees: number, reach: number): Point => ({
    x: box.x + box.width / 2 + Math.sin((degrees * Math.PI) / 180) * box.height * reach,
    y: box.y + box.height - Math.cos((degrees * Math.PI) / 180) * box.height * reach,
  });
}

export const banButton = (page: Page) => page.getByLabel(/^Ban /).first();

export async function takeCard(page: Page) {
  await page.getByRole('group', { name: 'Cards on offer' }).first().getByRole('button').first().tap();
}

/** Holds the peek button, and returns the target's notch. */
export async function peek(page: Page, meanwhile = async () => {}) {
  let label = '';
  await (
    await Fingers.on(page)
  ).hold(button(page, 'Hold to peek'), async () => {
    label = await wedges(page).getAttribute('aria-label');
    await meanwhile();
  });
  await expect(wedges(page)).toHaveCount(0);
  return Number(label.match(/\d+/)[0]);
}

/** Drags the needle to a notch, and runs `meanwhile` before letting go. */
export async function turnNeedle(page: Page, notch: number, meanwhile = async () => {}) {
  await expect(needle(page)).toBeEnabled();
  const at = await onDial(page);
  const degrees = ((notch - Number(await needle(page).getAttribute('aria-valuenow'))) * 180) / 63;
  const fingers = await Fingers.on(page);
  await fingers.down(0, at(-degrees / 2, 0.6));
  for (const share of [0, 0.5]) await fingers.move(0, at(degrees * share, 0.6));
  await expect(needle(page)).toHaveAttribute('aria-valuenow', String(notch));
  await meanwhile();
  await fingers.up(0);
}

export async function slideLid(page: Page, meanwhile = async () => {}) {
  const fingers = await Fingers.on(page);
  await fingers.press(0, button(page, 'Slide the lid open'));
  const at = await onDial(page);
  for (const degrees of [-60, 10]) await fingers.move(0, at(degrees, 0.88));
  await expect(wedges(page)).toBeVisible();
  await meanwhile();
  await fingers.up(0);
}

/** Seats someone without a phone, from POV's setting-up screen. */
export async function addPlayer(panel: Page, name: string) {
  await button(panel, 'Add a player with no phone').tap();
  await panel.getByRole('textbox', { name: 'Name' }).fill(name);
  await button(panel, 'Done').tap();
  await expect(panel.getByRole('dialog')).toHaveCount(0);
}
