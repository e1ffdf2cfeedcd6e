import { writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page, Response } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, shot, test, type Night } from './support/night';
import {
  button,
  clickSpot,
  expectAt,
  image,
  mouseDrag,
  playAs,
  spot,
  startTabletop,
  tab,
  token,
  tokenCentre,
  witness,
} from './support/tabletop';

const LAPTOP = { viewport: { width: 1366, height: 650 } };

async function blankScene(dm: Page, name: string) {
  await button(dm, '+ Grid').click();
  await dm.getByRole('dialog').getByLabel('Name').fill(name);
  await dm.getByLabel('Columns').fill('10');
  await dm.getByLabel('Rows').fill('8');
  await button(dm, 'Create').click();
  await expect(dm.locator('.card.open')).toContainText(name);
}

async function hallOverCellar(night: Night) {
  const dm = await startTabletop(night, LAPTOP);
  await blankScene(dm, 'Cellar');
  await button(dm, 'Stairs and entrance').click();
  await clickSpot(dm, 6.5, 4.5);
  await blankScene(dm, 'Hall');
  await clickSpot(dm, 6.5, 5.5);
  await button(dm, 'Entrance').click();
  await clickSpot(dm, 2.5, 5.5);
  await button(dm, 'Go live').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  return dm;
}

test('a new map says where its grid came from, and can be measured in metres', async ({ night }) => {
  const dm = await night.dm(LAPTOP);
  const [drawn, map] = ['lined.pgm', 'lined.png'].map((name) => join(night.daemon.folder, name));
  const pixels = Array.from({ length: 900 * 720 }, (_, i) => (i % 45 && Math.floor(i / 900) % 45 ? 190 : 120));
  writeFileSync(drawn, Buffer.concat([Buffer.from('P5 900 720 255\n'), Buffer.from(pixels)]));
  execFileSync('vips', ['copy', drawn, map]);
  await dm.getByLabel('+ Map').setInputFiles(map);
  await expect(dm.getByText('lines in the picture. It is 20 by 16 squares.')).toBeVisible();
  await shot(dm, 'grid-found');
  await button(dm, 'Double').click();
  await expect(dm.getByText('It is 10 by 8 squares.')).toBeVisible();
  await dm.getByLabel('+ Map').setInputFiles(image(night, 'Inn [12x9].png', 960, 720));
  await expect(dm.getByText('file’s name. It is 12 by 9 squares.')).toBeVisible();

  const seen = await witness(dm, '.ruler');
  await button(dm, 'Ruler and templates').click();
  await expect(button(dm, 'Looks right')).toBeHidden();
  await button(dm, 'Metres').click();
  await expect(button(dm, 'Metres')).toHaveAttribute('aria-pressed', 'true');
  await mouseDrag(dm, await spot(dm, 4.5, 7.5), await spot(dm, 7.5, 7.5));
  await expect.poll(seen).toContain('Ruler: 4.5 m');
  await shot(dm, 'metres');
  await button(dm, 'Grid').click();
  await expect(dm.getByLabel('Metres a square')).toHaveValue('1.5');
  await shot(dm, 'grid-options');
});

test('a scout goes down alone, fights in the same order, and is fetched back', async ({ night }) => {
  const dm = await hallOverCellar(night);
  await button(dm, 'Select and move').click();
  const scout = await playAs(night, 'Brannoch');
  const friend = await playAs(night, 'Ysolde');
  const projector = await night.projector();

  await (await Fingers.on(scout)).drag(await tokenCentre(scout, 'Brannoch'), await spot(scout, 6.5, 5.5));
  await shot(dm, 'split-asked');
  await button(dm, 'Only Brannoch').click();
  await expectAt(scout, 'Brannoch', 7.5, 4.5);
  await expect(token(scout, 'Ysolde')).toBeHidden();
  await expect(token(friend, 'Brannoch')).toBeHidden();
  await expect(token(projector, 'Ysolde')).toBeVisible();

  const groups = dm.getByRole('region', { name: 'Groups' });
  await groups.getByRole('button', { name: 'Cellar: Brannoch' }).click();
  await expect(token(projector, 'Brannoch')).toBeVisible();
  await expect(token(projector, 'Ysolde')).toBeHidden();
  await expect(token(friend, 'Ysolde')).toBeVisible();

  await groups.getByRole('button', { name: /^Hall/ }).click();
  await button(dm, 'Call for initiative').click();
  await button(dm, 'Bring in the other group').click();
  await expect(dm.getByRole('region', { name: 'Initiative' })).toContainText('with the other group');
  await shot(dm, 'split-fight');
  await shot(scout, 'split-scout');

  await tab(dm, 'Scenes');
  await button(dm, 'Open Cellar').click();
  await expect(dm.getByText('Live on their phones')).toBeVisible();
  await shot(dm, 'split-watching');
  await button(dm, 'Gather').click();
  await expect(token(scout, 'Ysolde')).toBeVisible();
  await expect(token(friend, 'Brannoch')).toBeVisible();
  await expect(groups).toBeHidden();
});

test('only the scout is served the map that they were sent to', async ({ night }) => {
  const dm = await startTabletop(night, LAPTOP);
  const scout = await playAs(night, 'Brannoch');
  const friend = await playAs(night, 'Ysolde');
  const isTile = (response: Response) => response.url().includes('/api/tiles/') && response.ok();
  const [upstairs] = await Promise.all([friend.waitForResponse(isTile), friend.reload()]);
  const sceneOf = (response: Response) => /tiles\/([^/]+)/.exec(response.url())[1];

  const { x, y } = await tokenCentre(dm, 'Brannoch');
  await dm.mouse.click(x, y, { button: 'right' });
  await dm.getByRole('menuitem', { name: 'Send to scene' }).click();
  const [below] = await Promise.all([
    scout.waitForResponse((response) => isTile(response) && sceneOf(response) !== sceneOf(upstairs)),
    dm.getByRole('menuitem', { name: 'The Tallow Caves' }).click(),
  ]);
  await shot(scout, 'split-caves');
  const isServed = (tile: Response, to: Response) =>
    friend.evaluate(
      async ([url, authorization]) => (await fetch(url, { headers: { authorization } })).ok,
      [tile.url(), to.request().headers().authorization],
    );
  expect([await isServed(upstairs, upstairs), await isServed(below, below)]).toEqual([true, true]);
  expect([await isServed(below, upstairs), await isServed(upstairs, below)]).toEqual([false, false]);
});

test('the party comes in at the entrance, takes the stairs, and can be sent back', async ({ night }) => {
  const dm = await hallOverCellar(night);
  await expectAt(dm, 'Brannoch', 2.5, 5.5);

  const phone = await playAs(night, 'Brannoch');
  await shot(phone, 'stairs-phone');
  await (await Fingers.on(phone)).drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, 6.5, 5.5));
  await expect(dm.getByText('Brannoch is on the stairs to Cellar.')).toBeVisible();
  await shot(dm, 'stairs-asked');
  await button(dm, 'Take the party').click();
  await expectAt(phone, 'Brannoch', 7.5, 4.5);

  await button(dm, 'Select and move').click();
  await clickSpot(dm, 1.5, 1.5);
  const { x, y } = await tokenCentre(dm, 'Brannoch');
  await dm.mouse.click(x, y, { button: 'right' });
  await shot(dm, 'send-to-scene');
  await dm.getByRole('menuitem', { name: 'Send to scene' }).click();
  await dm.getByRole('menuitem', { name: 'Hall' }).click();
  await expect(token(dm, 'Brannoch')).toBeHidden();

  const other = await tokenCentre(dm, 'Ysolde');
  await dm.mouse.click(other.x, other.y);
  await dm.keyboard.press('Control+c');
  await tab(dm, 'Scenes');
  await button(dm, 'Open Hall').click();
  await expectAt(dm, 'Brannoch', 2.5, 5.5);
  await dm.keyboard.press('Control+v');
  await expect(token(dm, 'Ysolde')).toBeVisible();
});
