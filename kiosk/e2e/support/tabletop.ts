import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContextOptions, Page } from '@playwright/test';
import { centre, type Point } from './fingers';
import { expect, type Night } from './night';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const tab = (dm: Page, name: string) => dm.getByRole('tab', { name }).click();

/** By its label, whatever states follow that in its accessible name. */
export function token(page: Page, label: string) {
  return page.getByRole('group', { name: 'Map' }).getByRole('img', { name: new RegExp(`^${label}(,|$)`) });
}

/** The DM, with the starter adventure on the table. */
export async function startTabletop(night: Night, options: BrowserContextOptions = {}) {
  const dm = await night.dm(options);
  await button(dm, 'Go live').click();
  await expect(button(dm, 'Go live')).toBeHidden();
  return dm;
}

export async function askFor(phone: Page, name: string) {
  await button(phone, 'Login as Character').tap();
  const choice = phone.getByRole('option', { name: new RegExp(`^${name}`) });
  await phone.getByLabel('Player', { exact: true }).selectOption(await choice.getAttribute('value'));
  await button(phone, 'Enter Session').tap();
}

export async function playAs(night: Night, name: string, options: BrowserContextOptions = {}) {
  const phone = await night.phone(options);
  await askFor(phone, name);
  await expect(button(phone, 'Log Off')).toBeVisible();
  return phone;
}

/** Where the map's corner is on the page and how large a square is, once the camera is still and the map takes taps. */
export function camera(page: Page) {
  return page.locator('.world').evaluate(async (world: HTMLElement) => {
    for (let before = ''; before !== world.style.transform || !before || 'guarded' in document.body.dataset;) {
      before = world.style.transform;
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    const { x, y } = world.getBoundingClientRect();
    return { x, y, square: new DOMMatrix(world.style.transform).a * 100 };
  });
}

/** A place given in squares from the map's corner: the middle of the first is 0.5, 0.5. */
export async function spot(page: Page, across: number, down: number): Promise<Point> {
  const { x, y, square } = await camera(page);
  return { x: x + across * square, y: y + down * square };
}

export async function tokenCentre(page: Page, label: string) {
  await token(page, label).waitFor();
  await camera(page);
  return centre(token(page, label));
}

export function expectAt(page: Page, label: string, across: number, down: number) {
  const place = () =>
    token(page, label).evaluate(({ style }) => {
      const { e, f } = new DOMMatrix(style.transform);
      return [e, f].map((px) => Math.round(px / 10) / 10);
    });
  return expect.poll(place).toEqual([across, down]);
}

export async function mouseDrag(page: Page, from: Point, to: Point) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

export async function clickSpot(page: Page, across: number, down: number) {
  const { x, y } = await spot(page, across, down);
  await page.mouse.click(x, y);
}

/** Lifts the fog from a rectangle of squares. */
export async function reveal(dm: Page, left: number, top: number, right: number, bottom: number) {
  await button(dm, 'Fog rectangle').click();
  await mouseDrag(dm, await spot(dm, right, bottom), await spot(dm, left, top));
  await button(dm, 'Select and move').click();
}

/** The red, green, blue and alpha of the map's canvas at a place. Under fog, alpha is 0. */
export async function pixel(page: Page, across: number, down: number) {
  return page.locator('.map > canvas:first-child').evaluate(
    (canvas: HTMLCanvasElement, at) => {
      const box = canvas.getBoundingClientRect();
      const density = canvas.width / box.width;
      return [...canvas.getContext('2d').getImageData((at.x - box.x) * density, (at.y - box.y) * density, 1, 1).data];
    },
    await spot(page, across, down),
  );
}

/** An image of one colour, in the format that its name ends in. */
export function image(night: Night, name: string, width: number, height: number, rgb = [200, 100, 50]) {
  const [source, target] = [join(night.daemon.folder, 'source.ppm'), join(night.daemon.folder, name)];
  writeFileSync(
    source,
    Buffer.concat([Buffer.from(`P6 ${width} ${height} 255\n`), Buffer.alloc(width * height * 3, Buffer.from(rgb))]),
  );
  execFileSync('vips', ['copy', source, target]);
  return target;
}

/** Lists every match that the page ever shows, for what is gone again before a slow test could look. */
export async function witness(page: Page, selector: string) {
  const seen = await page.evaluateHandle((wanted) => {
    const labels = new Set<string>();
    new MutationObserver(() =>
      document.querySelectorAll(wanted).forEach((found) => labels.add(found.ariaLabel ?? found.textContent)),
    ).observe(document.body, { subtree: true, childList: true, attributeFilter: ['aria-label', 'class'] });
    return labels;
  }, selector);
  return () => seen.evaluate((labels) => [...labels]);
}
