import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import {
  askFor,
  button,
  clickSpot,
  expectAt,
  image,
  mouseDrag,
  pixel,
  playAs,
  spot,
  startTabletop,
  tab,
  token,
  tokenCentre,
  witness,
} from './support/tabletop';

/** Keeps every tile that the page is sent, and tells the brightest pixel so far to the east of a square. */
async function recordTiles(page: Page) {
  await page.addInitScript(() => {
    const [tiles, plainFetch] = [[], fetch];
    Object.assign(window, {
      tiles,
      async fetch(path: string, init: RequestInit) {
        const response = await plainFetch(path, init);
        if (path.includes('/api/tiles/')) tiles.push([path, await response.clone().blob()]);
        return response;
      },
    });
  });
  await page.reload();
  return (across: number) =>
    page.evaluate(async (left) => {
      let brightest = 0;
      for (const [path, jpeg] of window['tiles']) {
        const [level, col] = path.split('/').slice(-3).map(Number);
        const canvas = new OffscreenCanvas(256, 256).getContext('2d');
        // A JPEG block rings with what lies beside it.
        canvas.drawImage(await createImageBitmap(jpeg), Math.min(0, col * 256 - left / 2 ** level - 16), 0);
        brightest = canvas
          .getImageData(0, 0, 256, 256)
          .data.reduce((most, value, i) => (i % 4 === 1 ? Math.max(most, value) : most), brightest);
      }
      return brightest;
    }, across * 96);
}

test('a player walks through a door and sees the next room and its monster, and was sent neither before', async ({
  night,
}) => {
  const dm = await startTabletop(night);
  await clickSpot(dm, 9.25, 13.5);
  await tab(dm, 'Rooms');
  await button(dm, 'Sight').click();
  await expect(button(dm, 'Sight')).toHaveAttribute('aria-pressed', 'true');
  await mouseDrag(dm, await tokenCentre(dm, 'Brannoch'), await spot(dm, 8.5, 13.5));

  const phone = await night.phone();
  const brightestBeyond = await recordTiles(phone);
  await askFor(phone, 'Brannoch');
  await expect(token(phone, 'Closed door')).toHaveCount(2);
  await expect.poll(async () => (await pixel(phone, 7.5, 11.5))[3]).toBe(255);
  const fingers = await Fingers.on(phone);
  await fingers.drag({ x: 330, y: 150 }, { x: 130, y: 150 });
  await fingers.down(1, await tokenCentre(phone, 'Brannoch'));
  await fingers.slide(1, await spot(phone, 11.5, 13.5));
  for (const page of [phone, dm]) {
    const across = () => token(page, 'Brannoch').evaluate(({ style }) => new DOMMatrix(style.transform).e / 100);
    await expect.poll(async () => Math.abs((await across()) - 9.15)).toBeLessThan(0.1);
  }
  await fingers.up(1);
  await expectAt(dm, 'Brannoch', 8.5, 13.5);
  await shot(phone, 'sight-door-shut');

  await expect.poll(() => brightestBeyond(0)).toBeGreaterThan(80);
  expect(await brightestBeyond(10)).toBeLessThan(20);
  expect(night.traffic(phone).join()).not.toMatch(/Goblin|Cistern|tallow|flagstone|SECRET|"wall\/|fog\/live\/3,/);

  const handle = await spot(phone, 9.25, 13.5);
  await phone.touchscreen.tap(handle.x, handle.y);
  await expect(token(phone, 'Open door')).toBeVisible();
  await fingers.drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, 12.5, 13.5));
  await expect(token(phone, 'Goblin 2')).toBeAttached();
  await expect.poll(() => brightestBeyond(10)).toBeGreaterThan(80);
  await button(phone, 'Recentre').tap();
  await tokenCentre(phone, 'Brannoch');
  await shot(phone, 'sight-door-open');
  await shot(dm, 'sight-dm');
  await button(dm, 'View as players').click();
  await shot(dm, 'sight-as-players');
  expect(night.traffic(phone).join()).not.toMatch(/Skeleton|Lantern|SECRET/);
});

test('the DM builds on an imported map, and a trap catches a player', async ({ night }) => {
  const dm = await startTabletop(night);
  const map = {
    resolution: { map_origin: { x: 2, y: 1 }, pixels_per_grid: 50 },
    line_of_sight: [
      [
        { x: 14, y: 1 },
        { x: 14, y: 11 },
      ],
    ],
    image: readFileSync(image(night, 'hut.png', 700, 500, [150, 140, 120])).toString('base64'),
  };
  await dm
    .getByLabel('+ Map')
    .setInputFiles({ name: 'Hut.dd2vtt', mimeType: '', buffer: Buffer.from(JSON.stringify(map)) });
  await expect(dm.locator('header').getByText('Hut')).toBeVisible();
  await button(dm, 'Walls and doors').click();
  for (const [across, down] of [
    [0, 7],
    [4, 7],
    [4, 10],
    [4, 10],
  ])
    await clickSpot(dm, across, down);
  await button(dm, 'Door').click();
  await mouseDrag(dm, await spot(dm, 12, 5), await spot(dm, 12, 6));
  await button(dm, 'Edit').click();
  await mouseDrag(dm, await spot(dm, 4, 7), await spot(dm, 5, 7));
  await clickSpot(dm, 12, 5.5);
  await button(dm, 'Locked').click();
  await shot(dm, 'sight-walls');
  await button(dm, 'Rooms').click();
  await mouseDrag(dm, await spot(dm, 12, 4), await spot(dm, 14, 8));
  await dm.getByLabel('Private notes').fill('A mimic');
  // A stray click beside the sheet must not throw the room away.
  await dm.mouse.click(5, 5);
  await shot(dm, 'sight-room');
  await button(dm, 'Save').click();
  await button(dm, 'Traps').click();
  await mouseDrag(dm, await spot(dm, 9.5, 2.5), await spot(dm, 9.5, 8.5));
  await button(dm, 'Fire').click();
  await button(dm, 'Save').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  await button(dm, 'Go live').click();

  const phone = await playAs(night, 'Brannoch');
  const washes = await Promise.all([dm, phone].map((page) => witness(page, '.trap-wash')));
  const fingers = await Fingers.on(phone);
  await fingers.drag({ x: 330, y: 150 }, { x: 230, y: 150 });
  await fingers.down(0, await tokenCentre(phone, 'Brannoch'));
  await fingers.slide(0, await spot(phone, 11.5, 5.5));
  await expect(dm.getByText('Brannoch sprang a trap')).toBeVisible();
  await expect(token(phone, 'Brannoch')).toContainText('Trap!');
  await shot(phone, 'sight-trap');
  await fingers.up(0);
  for (const seen of washes) await expect.poll(seen).toEqual(['Fire erupts']);
  await expectAt(phone, 'Brannoch', 9.5, 5.5);
  await fingers.drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, 11.5, 5.5));
  await expectAt(dm, 'Brannoch', 11.5, 5.5);
  // The token's square ends at the middle of the handle.
  const handle = await tokenCentre(phone, 'Closed door');
  await phone.touchscreen.tap(handle.x, handle.y);
  await expect(phone.getByText('The door is locked.')).toBeVisible();

  const alpha = (across: number, down: number) => expect.poll(async () => (await pixel(phone, across, down))[3]);
  await alpha(12.6, 6.5).toBe(0);
  await tab(dm, 'Rooms');
  const room = dm.getByRole('listitem', { name: 'Room 1' });
  await expect(room).toContainText('Hidden · A mimic');
  await button(dm, 'Show Room 1').click();
  await alpha(12.6, 6.5).toBe(255);
  await expect(room).toContainText('Shown · A mimic');
  await button(dm, 'Hide Room 1').click();
  await expect(room).toContainText('Hidden · A mimic');
  await button(dm, 'Reset Trap 1').click();
  await expect(button(dm, 'Spring Trap 1')).toBeVisible();
  await shot(dm, 'sight-built');
});

test('real Universal VTT files import', async ({ night }) => {
  const folder = join(process.env.CENTERPIECE_SAMPLES ?? '/nowhere', 'uvtt');
  test.skip(!existsSync(folder), 'CENTERPIECE_SAMPLES does not name a folder of other people’s maps');
  const dm = await night.dm();
  for (const file of readdirSync(folder)) {
    const name = file.replace(/\.\w+$/, '');
    await dm.getByLabel('+ Map').setInputFiles(join(folder, file));
    await expect(dm.locator('header').getByText(name)).toBeVisible({ timeout: 60_000 });
    await expect.poll(async () => (await pixel(dm, 4.5, 4.5))[3]).toBe(255);
    await dm.waitForLoadState('networkidle');
    await shot(dm, `uvtt-${name}`);
  }
});
