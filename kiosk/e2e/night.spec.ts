import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, shot, test, type Night } from './support/night';
import * as pov from './support/pov';
import { askFor, button, clickSpot, expectAt, reveal, spot, tab, token, tokenCentre } from './support/tabletop';

const isMarker = (red: number, green: number, blue: number) => red > 150 && blue > 150 && green < 110;

/** Green, with a magenta marker that starts exactly where the test's fog will. */
function markedMap(night: Night) {
  const [width, height] = [1400, 1120];
  const pixels = Buffer.alloc(width * height * 3, Buffer.from([40, 140, 60]));
  for (let row = 0; row < height; row++) {
    pixels.fill(Buffer.from([255, 0, 255]), (row * width + 700) * 3, (row + 1) * width * 3);
  }
  const [source, map] = ['source.ppm', 'Field.png'].map((name) => join(night.daemon.folder, name));
  writeFileSync(source, Buffer.concat([Buffer.from(`P6 ${width} ${height} 255\n`), pixels]));
  execFileSync('vips', ['copy', source, map]);
  return map;
}

/** Returns a count of the marker's pixels in every picture that the page has fetched. */
async function recordPictures(night: Night, page: Page) {
  const tiles: Buffer[] = [];
  // The browser keeps no copy of what a page reads as a blob.
  await page.route('**/api/tiles/**', async (route) => {
    try {
      const response = await route.fetch({ url: route.request().url().replace('centerpiece.local', '127.0.0.1') });
      if (response.ok()) tiles.push(await response.body());
      await route.fulfill({ response });
    } catch {
      await route.abort().catch(() => {});
    }
  });
  return async () => {
    const [jpeg, raw] = ['tile.jpg', 'tile.raw'].map((name) => join(night.daemon.folder, name));
    let marked = 0;
    for (const tile of tiles) {
      writeFileSync(jpeg, tile);
      execFileSync('vips', ['rawsave', jpeg, raw]);
      const rgb = readFileSync(raw);
      for (let at = 0; at < rgb.length; at += 3) marked += Number(isMarker(rgb[at], rgb[at + 1], rgb[at + 2]));
    }
    return { tiles: tiles.length, marked };
  };
}

// With MAP set to an image, the same night is played on it, for someone to look at.
async function wholeNight(night: Night) {
  const [panel, dm, projector] = [await night.panel(), await night.dm(), await night.projector()];
  const fingers = await Fingers.on(panel);

  await expect(pov.button(panel, 'Join')).toBeVisible();
  for (const [id, x] of [300, 640, 980].entries()) await fingers.down(id, { x, y: 380 });
  await expect(projector.locator('.chosen')).toContainText('CHOSEN');
  await fingers.upAll();

  await pov.button(panel, 'POV').tap();
  const [ana, ben, guest] = [await night.seated('Ana'), await night.seated('Ben'), await night.guest()];
  const everyone = [panel, dm, projector, ana, ben, guest];
  await pov.button(panel, 'Free play').tap();
  await pov.button(panel, 'Start as listed').tap();
  await pov.takeCard(ana);
  const target = await pov.peek(ana);
  await pov.button(ana, 'I said it aloud').tap();
  await pov.turnNeedle(panel, target);
  await pov.button(ben, 'Lock it in').tap();
  await expect(pov.button(panel, 'Slide the lid open')).toBeEnabled();
  expect(night.traffic(ana).join()).toContain(`"target":${target}`);
  for (const page of everyone.filter((screen) => screen !== ana)) {
    expect(night.traffic(page).join()).not.toMatch(/"target":\d/);
  }
  await pov.slideLid(panel);
  await expect(ben.getByText('4 points so far')).toBeVisible();

  const seen = await Promise.all([guest, ben].map((page) => recordPictures(night, page)));
  await dm.getByLabel('+ Map').setInputFiles(process.env.MAP ?? markedMap(night));
  await expect(dm.getByRole('button', { name: /^Open/ })).toHaveCount(2, { timeout: 60_000 });
  await expect(token(dm, 'Oren')).toBeHidden();
  const patches = night.traffic(dm).map((message) => JSON.parse(message).set?.['board/desk']);
  const { width, height, grid } = patches.findLast(Boolean);
  const [across, down] = [width, height].map((pixels) => Math.floor(pixels / grid.size / 2));
  await reveal(dm, 0.05, 0.05, across - 0.05, 2 * down - 0.05);
  await tab(dm, 'Tokens');
  await button(dm, '+ Enemy').click();
  await dm.getByLabel('Name', { exact: true }).fill('Lurker');
  await button(dm, 'Place on the map').click();
  await clickSpot(dm, across + 3.5, down + 2.5);
  await expect(token(dm, 'Lurker')).toBeVisible();
  await button(dm, 'Add the party').click();
  await button(dm, 'Go live').click();

  await askFor(ben, 'Oren');
  await (await Fingers.on(ben)).drag(await tokenCentre(ben, 'Oren'), await spot(ben, across - 1.5, down + 1.5));
  await expectAt(projector, 'Oren', across - 1.5, down + 1.5);
  await button(ben, 'd20').tap();
  const rolls = dm.getByRole('region', { name: 'Player Rolls' });
  await expect(rolls).toContainText('Oren d20');
  const rolled = await rolls.innerText();
  for (const [name, page] of Object.entries({ panel, dm, projector, ben, guest })) await shot(page, `night-${name}`);
  await expect.poll(() => night.isAcknowledged(ben) && night.isAcknowledged(dm)).toBe(true);

  await night.daemon.kill();
  for (const page of everyone) await expect(page.getByText('Reconnecting').first()).toBeVisible();
  await night.daemon.start();
  for (const page of everyone) await expect(page.getByText('Reconnecting')).toHaveCount(0);
  for (const page of [panel, dm, projector, ben, guest]) await expectAt(page, 'Oren', across - 1.5, down + 1.5);
  expect(await rolls.innerText()).toBe(rolled);
  await expect(button(ben, 'd20')).toBeVisible();

  for (const page of everyone.filter((screen) => screen !== dm))
    expect(night.traffic(page).join()).not.toContain('Lurker');
  if (!process.env.MAP) {
    for (const pictures of seen) {
      await expect.poll(async () => (await pictures()).tiles).toBeGreaterThan(0);
      expect((await pictures()).marked).toBe(0);
    }
  }
  await button(dm, 'Fog rectangle').click();
  await button(dm, 'Reveal all').click();
  await expect(token(guest, 'Lurker')).toBeAttached();
  if (!process.env.MAP) await expect.poll(async () => (await seen[0]()).marked).toBeGreaterThan(0);

  await dm.getByLabel('On the table').selectOption('pov');
  await expect(ana.getByText('4 points so far')).toBeVisible();
}

test('a whole night on five screens, with secrets kept and the plug pulled', ({ night }) => wholeNight(night));

test('the same night with no WebSocket', ({ night }) => wholeNight(Object.assign(night, { plainHttp: true })));
