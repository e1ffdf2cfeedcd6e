import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { doubleTap } from './support/doubleTap';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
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
} from './support/tabletop';

async function drop(target: Locator, path: string, type: string) {
  const dataTransfer = await target.page().evaluateHandle(
    ([bytes, type]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'dropped', { type }));
      return transfer;
    },
    [[...readFileSync(path)], type] as const,
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** Holds back the page's uploads to a route until the result is called. */
async function holdUploads(page: Page, route: string) {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api/${route}*`, async (request) => released.then(() => request.continue()));
  return release;
}

test('what the DM types outlasts Escape, a closed drawer, a refusal and a reload', async ({ night }) => {
  const dm = await startTabletop(night);
  await tab(dm, 'Send');
  await dm.getByLabel('Send to').selectOption({ label: 'Only Oren' });
  await dm.getByLabel('Text', { exact: true }).fill('The priest lies');
  await button(dm, 'Drawer').click();
  await button(dm, 'Drawer').click();
  await dm.reload();
  await tab(dm, 'Send');
  await expect(dm.getByLabel('Send to').locator(':checked')).toHaveText('Only Oren');
  await button(dm, 'Send').click();
  await expect(dm.getByText('Sent to Oren')).toBeVisible();
  await button(dm, 'Undo').click();
  await expect(dm.getByText('Undone: send.')).toBeVisible();
  await expect(dm.getByText('The priest lies')).toBeHidden();

  await tab(dm, 'Rooms');
  const room = dm.getByRole('tabpanel', { name: 'Rooms' }).getByRole('listitem').first().getByRole('button').first();
  await room.click();
  await button(dm, 'Edit the note').click();
  await dm.getByLabel('Text of the note').fill('A loose brick');
  await button(dm, 'Notes').click();
  await room.click();
  await shot(dm, 'dm-kept-typing');
  await button(dm, 'Save').click();
  await expect(room).toContainText('A loose brick');
  await button(dm, 'Close the notes').click();

  await tab(dm, 'Tokens');
  await button(dm, '+ Enemy').click();
  await dm.getByLabel('Name', { exact: true }).fill('Grik '.repeat(20));
  await button(dm, 'Place on the map').click();
  await clickSpot(dm, 3.5, 12.5);
  await expect(dm.getByRole('alert')).toContainText('longer than 60');
  await expect(dm.getByLabel('Name', { exact: true })).toHaveValue('Grik '.repeat(20));
});

test('an upload belongs where it began, and a dropped file to what it was dropped on', async ({ night }) => {
  const dm = await startTabletop(night);
  const picture = image(night, 'inn.png', 700, 700);
  const finishMap = await holdUploads(dm, 'scenes');
  await dm.getByLabel('+ Map').setInputFiles(picture);
  await tab(dm, 'Tokens');
  finishMap();
  await expect(dm.getByText('inn is ready.')).toBeVisible();
  await expect(token(dm, 'Oren')).toBeVisible();

  const finishPortrait = await holdUploads(dm, 'portraits');
  await button(dm, '+ Ally').click();
  await drop(dm.getByLabel('Search icons'), picture, 'image/png');
  await expect(button(dm, 'Place on the map')).toBeDisabled();
  finishPortrait();
  await button(dm, 'Place on the map').click();
  await clickSpot(dm, 3.5, 12.5);
  await expect(dm.getByRole('region', { name: 'Selected token' }).locator('img')).toBeVisible();

  await tab(dm, 'Sound');
  const refusal = dm.waitForResponse('**/api/sounds?*');
  await drop(dm.getByRole('tabpanel', { name: 'Sound' }), picture, 'image/png');
  expect((await refusal).status()).toBe(400);
  await tab(dm, 'Scenes');
  // The starter adventure's two floors, and the inn.
  await expect(dm.getByRole('button', { name: /^Open / })).toHaveCount(3);
});

test('on a dead link moves and rolls are dropped, damage is kept, and Log Off works', async ({ night }) => {
  const dm = await night.dm();
  const phone = await playAs(night, 'Oren');
  await button(phone, 'd6').tap();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('Oren d6');
  await shot(phone, 'phone-before-the-game');
  await button(dm, 'Go live').click();
  const [from, to] = [await tokenCentre(phone, 'Oren'), await spot(phone, 2.5, 12.5)];
  await phone.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => /CharacterSheet.*js/.test(name)),
  );
  const mend = await night.cut(phone);
  await (await Fingers.on(phone)).drag(from, to);
  for (let i = 0; i < 3; i++) await button(phone, 'd20').tap();
  await phone.getByRole('button', { name: 'hit points' }).tap();
  for (const amount of ['3', '2']) {
    await phone.getByLabel('Amount').fill(amount);
    await button(phone, 'Damage').tap();
  }
  await button(phone, 'Close').tap();
  await mouseDrag(dm, await tokenCentre(dm, 'Oren'), await spot(dm, 7.5, 14.5));
  await dm.getByLabel('Amount').fill('12');
  await button(dm, 'Damage').click();
  await expect(dm.getByLabel('HP', { exact: true })).toHaveValue('12');
  await mend();
  await expect(phone.getByText('The link was down')).toBeVisible();
  await expect(button(phone, 'Oren: 7 of 24 hit points')).toBeVisible();
  await expectAt(phone, 'Oren', 7.5, 14.5);
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).not.toContainText('Oren d20');

  const mendAgain = await night.cut(phone);
  await button(phone, 'Log Off').tap();
  await expect(button(phone, 'Continue as Oren')).toBeHidden();
  await button(phone, 'Tap to Begin').tap();
  await mendAgain();
  await expect(token(phone, 'Oren')).toBeVisible();
  await tab(dm, 'Party');
  await expect(dm.getByRole('button', { name: /^Oren.*no phone/ })).toBeVisible();
});

test('a new phone gets the character, and its private handouts only from the DM', async ({ night }) => {
  const dm = await startTabletop(night);
  await tab(dm, 'Send');
  await dm.getByLabel('Send to').selectOption({ label: 'Only Oren' });
  await button(dm, "Send The lamplighter's note").click();
  const phone = await playAs(night, 'Oren');
  await expect(dm.getByText('One private handout stays shut')).toBeVisible();
  await shot(dm, 'dm-new-reader');
  expect(night.traffic(phone).join()).not.toContain('lamplighter');
  await button(dm, 'Let them read').click();
  await expect(button(phone, 'Handouts')).toBeVisible();
});

test('a token on a corpse is picked, a refused score goes, and a move is taken back', async ({ night }) => {
  const dm = await startTabletop(night);
  await mouseDrag(dm, await tokenCentre(dm, 'Goblin'), await spot(dm, 7.5, 14.5));
  await button(dm, 'Dead').click();
  await mouseDrag(dm, await tokenCentre(dm, 'Oren'), await spot(dm, 7.5, 14.5));
  await expectAt(dm, 'Oren', 7.5, 14.5);
  await clickSpot(dm, 3.5, 11.2);
  await clickSpot(dm, 7.5, 14.5);
  await expect(dm.getByRole('region', { name: 'Selected token' })).toContainText('Oren');
  await button(dm, 'In the fight').click();
  const score = dm.getByLabel('Initiative of Oren');
  for (const typed of ['15.5', '5000']) {
    await score.fill(typed);
    await score.press('Enter');
    await expect(score).toHaveValue('15.5');
  }
  const panel = await night.panel();
  await (await Fingers.on(panel)).drag(await tokenCentre(panel, 'Oren'), await spot(panel, 2.5, 12.5));
  await expectAt(dm, 'Oren', 2.5, 12.5);
  await button(dm, 'Take back').click();
  await expectAt(panel, 'Oren', 7.5, 14.5);
});

test('double taps play through a fight and a bin with no extra effect', async ({ night }) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Oren');
  const twice = (name: string, changed: () => Promise<unknown>) => doubleTap(button(dm, name), changed, 'mouse');
  const rows = dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem');
  await mouseDrag(dm, await tokenCentre(dm, 'Goblin'), await spot(dm, 6.5, 12.5));
  await twice('Call for initiative', () => expect(rows).toHaveCount(5));
  await doubleTap(button(phone, 'Roll initiative'), () => expect(button(phone, 'Roll initiative')).toBeHidden());
  await twice('Roll for 4 waiting', () => expect(button(dm, 'Roll for 4 waiting')).toBeHidden());
  await twice('In the fight', () => expect(rows).toHaveCount(6));
  for (const turn of [0, 1])
    await twice('Next Turn', () => expect(rows.nth(turn)).toHaveAttribute('aria-current', 'true'));
  await doubleTap(token(phone, 'Goblin'), () => expect(phone.getByText('Target: Goblin')).toBeVisible());
  await doubleTap(button(phone, 'd8'), () => expect(dm.getByText('Oren d8')).toBeVisible());
  await dm.getByLabel('Amount').fill('3');
  await twice('Damage', () => expect(dm.getByLabel('HP', { exact: true })).toHaveValue('4'));
  await button(dm, 'Campaigns').click();
  for (const name of ['A', 'B']) {
    await dm.getByLabel('A new campaign’s name').fill(name);
    await button(dm, 'Create').click();
    await expect(button(dm, `Delete ${name}`)).toBeVisible();
  }
  await twice('Delete A', () => expect(dm.getByText('In the bin: A')).toBeVisible());
  await expect.poll(() => night.isAcknowledged(dm) && night.isAcknowledged(phone)).toBe(true);
  await expect(button(dm, 'Bring it back')).toHaveCount(1);
  await button(dm, 'Close').click();
  await expect(rows).toHaveCount(6);
  await expect(rows.nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(dm.getByLabel('HP', { exact: true })).toHaveValue('4');
  await expect(phone.getByText('Target: Goblin')).toBeVisible();
  await expect(dm.getByRole('region', { name: 'Player Rolls' }).getByRole('listitem')).toHaveCount(2);
});

test("a reload keeps the DM's tab and zoom", async ({ night }) => {
  const dm = await startTabletop(night);
  await tab(dm, 'Party');
  const whole = await tokenCentre(dm, 'Oren');
  const corner = await spot(dm, 2, 2);
  await dm.mouse.move(corner.x, corner.y);
  await dm.mouse.wheel(0, -200);
  await expect.poll(() => tokenCentre(dm, 'Oren')).not.toEqual(whole);
  const zoomed = await tokenCentre(dm, 'Oren');

  await dm.reload();
  await expect(dm.getByRole('tab', { name: 'Party' })).toHaveAttribute('aria-selected', 'true');
  await expect.poll(() => tokenCentre(dm, 'Oren')).toEqual(zoomed);
});

test('a new screen shows its tokens while the sharp tiles are still on their way', async ({ night }) => {
  await startTabletop(night);
  const projector = await night.projector();
  await expect(token(projector, 'Oren')).toBeVisible();
  await projector.route('**/api/tiles/*/0/**', () => {});
  const asked = projector.waitForRequest('**/api/tiles/*/0/**');
  await projector.reload();
  await asked;
  await expect(token(projector, 'Oren')).toBeVisible();
});
