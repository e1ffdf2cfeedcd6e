import { expect, shot, test } from './support/night';
import {
  button,
  camera,
  clickSpot,
  expectAt,
  image,
  mouseDrag,
  pixel,
  reveal,
  spot,
  startTabletop,
  tab,
  token,
  tokenCentre,
} from './support/tabletop';

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the DM prepares a map in private, grids and fogs it, and takes it live', async ({ night }) => {
  const dm = await startTabletop(night);
  const guest = await night.guest();
  const showing = (across: number, down: number) =>
    expect.poll(async () => (await pixel(guest, across, down))[0] > 150);
  await expect(token(guest, 'Oren')).toBeVisible();
  const heard = night.traffic(guest).length;

  await dm.getByLabel('+ Map').setInputFiles(file('notes.png', 'not an image'));
  await expect(dm.getByRole('alert')).toContainText('must be a JPEG');
  await button(dm, 'OK').click();
  await dm.getByLabel('+ Map').setInputFiles(image(night, 'Old_Mill.webp', 1400, 1120));
  await expect(dm.locator('header').getByText('Old Mill')).toBeVisible();
  await dm.keyboard.press('g');
  await mouseDrag(dm, await spot(dm, 2.01, 3.99), await spot(dm, 3.49, 5.5));
  await expect(dm.getByLabel('Size in pixels')).toHaveValue('70');
  await shot(dm, 'dm-grid');
  await reveal(dm, 0, 8, 6, 16);
  await dm.keyboard.press('b');
  await mouseDrag(dm, await spot(dm, 8.5, 9.5), await spot(dm, 12.5, 9.5));
  // The list of games keeps the focus after use, and must not take this for POV.
  await dm.getByLabel('On the table').press('p');
  await button(dm, 'Hide').click();
  for (const [across, down] of [
    [0.1, 12],
    [4, 15.9],
    [0.1, 15.9],
    [0.1, 12],
  ])
    await clickSpot(dm, across, down);
  await button(dm, 'Edit Old Mill').click();
  await dm.getByLabel('Folder').fill('Village');
  await button(dm, 'Save').click();
  await shot(dm, 'dm-fog');
  await dm.getByLabel('Search scenes').fill('vill');
  await expect(dm.getByRole('button', { name: /^Open/ })).toHaveCount(1);
  expect(
    night
      .traffic(guest)
      .slice(heard)
      .filter((message) => /^.{9}(patch|cue)/.test(message)),
  ).toEqual([]);

  await button(dm, 'Go live').click();
  await expect(token(guest, 'Oren')).toBeHidden();
  for (const [across, down] of [
    [3.5, 9.5],
    [10.5, 9.5],
  ])
    await showing(across, down).toBe(true);
  for (const [across, down] of [
    [1.5, 15.5],
    [10.5, 11.5],
  ])
    await showing(across, down).toBe(false);
  await button(dm, 'Reveal all').click();
  await showing(1.5, 15.5).toBe(true);
  await button(dm, 'Undo').click();
  await showing(1.5, 15.5).toBe(false);
  await button(dm, 'Redo').click();
  await showing(1.5, 15.5).toBe(true);
  await button(dm, 'Blackout').click();
  await expect(guest.getByText('Darkness falls')).toBeVisible();
  await expect(guest.locator('.map canvas')).toHaveCount(0);
});

test('the DM makes, moves and saves tokens, and imports a roster, on a tablet', async ({ night }) => {
  const dm = await startTabletop(night, { viewport: { width: 1024, height: 768 }, hasTouch: true });
  const guest = await night.guest();
  await button(dm, 'View as players').tap();
  await expect(token(dm, 'Goblin')).toBeHidden();
  await button(dm, 'View as players').tap();
  await token(dm, 'Goblin').tap();
  await shot(dm, 'dm-tablet');
  await button(dm, 'Drawer').tap();
  await button(dm, 'Walls and doors').tap();
  const [erase, map] = [await button(dm, 'Erase').boundingBox(), await dm.locator('.map').boundingBox()];
  expect(erase.x + erase.width).toBeLessThan(map.x + map.width);
  await button(dm, 'Select and move').tap();
  await button(dm, '+ Grid').tap();
  await dm.getByLabel('Columns').fill('12');
  await dm.getByLabel('Rows').fill('12');
  await button(dm, 'Create').tap();
  await button(dm, 'Go live').tap();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').tap();
  await expect(token(guest, 'Kestrel')).toBeVisible();

  await button(dm, '+ Enemy').tap();
  await dm.getByLabel('Name', { exact: true }).fill('Dire wolf');
  await dm.getByLabel('Size').selectOption('Large');
  await shot(dm, 'dm-new-token');
  await dm.getByLabel('Search icons').fill('wolf');
  await button(dm, 'wolf head').tap();
  await dm.getByLabel('Upload a portrait').setInputFiles(image(night, 'wolf.jpg', 300, 400));
  await expect(dm.getByRole('dialog').locator('.face img')).toBeVisible();
  await button(dm, 'Place on the map').tap();
  await dm.getByLabel('Copies').fill('2');
  await clickSpot(dm, 2, 2);
  await expect(token(guest, 'Dire wolf 2').locator('.face')).toHaveAttribute('style', /blob:/);

  await clickSpot(dm, 11.5, 11.5);
  await button(dm, 'Select many').tap();
  await mouseDrag(dm, await spot(dm, 3.4, 5.4), await spot(dm, 0.1, 0.1));
  await expect(dm.getByRole('region', { name: 'Selected token' })).toContainText('2 tokens');
  const from = await tokenCentre(dm, 'Dire wolf');
  await mouseDrag(dm, from, { x: from.x, y: from.y + 7 * (await camera(dm)).square });
  await expectAt(guest, 'Dire wolf', 2, 9);
  await expectAt(guest, 'Dire wolf 2', 2, 11);
  await token(dm, 'Dire wolf').tap();
  await button(dm, 'Save for reuse').tap();
  await expect(button(dm, 'Forget Dire wolf')).toBeVisible();
  await button(dm, 'Hidden').tap();
  await expect(token(guest, 'Dire wolf')).toBeHidden();
  await shot(dm, 'dm-tokens');
  await button(dm, 'Remove').tap();
  await dm.locator('.toast').getByRole('button', { name: 'Undo' }).tap();
  await expect(token(dm, 'Dire wolf')).toBeVisible();

  await tab(dm, 'Party');
  await dm.getByLabel('Import', { exact: true }).setInputFiles(file('players.json', '[{"name":"Ann"},{"name":"ann"}]'));
  await expect(dm.getByRole('alert')).toContainText('Two players are named ann');
  await dm
    .getByLabel('Import', { exact: true })
    .setInputFiles(file('party.csv', 'Name,Class\r\nOren,Cleric\r\nZoë,Bard\r\n'));
  await expect(dm.getByRole('table', { name: 'Preview' }).getByRole('row')).toHaveText([
    'NameClassChange',
    'OrenCleric Stays',
    'ZoëBard New',
  ]);
  await shot(dm, 'dm-roster');
  await button(dm, 'Replace the roster').tap();
  await expect(token(guest, 'Kestrel')).toBeHidden();
  await dm.getByRole('button', { name: /^Oren/ }).tap();
  await dm.getByLabel('Name', { exact: true }).fill('Brother Oren');
  await button(dm, 'Save').tap();
  await expect(token(guest, 'Brother Oren')).toBeVisible();
});
