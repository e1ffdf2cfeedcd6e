import { centre, Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import {
  askFor,
  button,
  camera,
  expectAt,
  mouseDrag,
  pixel,
  playAs,
  reveal,
  spot,
  startTabletop,
  tab,
  token,
  tokenCentre,
  witness,
} from './support/tabletop';

test('a login sticks to its tab, is handed over only with a yes, and ends with Log Off', async ({ night }) => {
  const dm = await startTabletop(night);
  const first = await night.phone();
  await shot(first, 'phone-welcome');
  await askFor(first, 'Tamsin');
  await expect(button(first, 'd20')).toBeVisible();
  await first.reload();
  await expect(button(first, 'Tamsin: 21 of 21 hit points')).toBeVisible();
  const newTab = await first.context().newPage();
  await newTab.goto(first.url());
  await newTab.getByRole('button', { name: 'Continue as Tamsin' }).tap();
  await expect(button(newTab, 'd20')).toBeVisible();
  await newTab.close();

  const second = await night.guest();
  await second.reload();
  await expect(token(second, 'Tamsin')).toBeVisible();
  await expect(button(second, 'd20')).toBeHidden();
  await button(second, 'Log Off').tap();
  await askFor(second, 'Tamsin');
  await button(dm, 'Turn down').click();
  await expect(second.getByRole('alert')).toContainText('said no');
  await shot(second, 'phone-login');
  await dm.close();
  const panel = await night.panel();
  await button(second, 'Enter Session').tap();
  await button(panel, 'Hand over').tap();
  await expect(button(second, 'd20')).toBeVisible();
  await expect(button(first, 'd20')).toBeHidden();

  await button(second, 'Log Off').tap();
  await expect(button(second, 'Tap to Begin')).toBeVisible();
  await askFor(first, 'Tamsin');
  await expect(button(first, 'd20')).toBeVisible();
});

test('players drag their own tokens, seen live, unless they are locked', async ({ night }) => {
  const dm = await startTabletop(night);
  const [oren, ysolde] = [await playAs(night, 'Oren'), await playAs(night, 'Ysolde', { isMobile: false })];
  const fingers = await Fingers.on(oren);
  await fingers.drag(await tokenCentre(oren, 'Oren'), await spot(oren, 2.5, 12.5));
  await expectAt(dm, 'Oren', 2.5, 12.5);
  await fingers.down(1, await tokenCentre(oren, 'Oren'));
  await fingers.slide(1, await spot(oren, 6.5, 11.5));
  for (const page of [oren, ysolde, dm]) await expect(token(page, 'Oren').locator('.feet')).toHaveText('20 ft');
  await shot(oren, 'phone-drag');
  await mouseDrag(ysolde, await tokenCentre(ysolde, 'Ysolde'), await spot(ysolde, 7.5, 14.5));
  await fingers.up(1);
  await expectAt(ysolde, 'Oren', 6.5, 11.5);
  await expectAt(oren, 'Ysolde', 7.5, 14.5);
  expect(await oren.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);

  await fingers.drag(await tokenCentre(oren, 'Ysolde'), await spot(oren, 7.5, 15.5));
  await expectAt(oren, 'Ysolde', 7.5, 14.5);
  await button(dm, 'Fog rectangle').click();
  await button(dm, 'Hide').click();
  await reveal(dm, 8, 14, 9, 16);
  await fingers.drag(await tokenCentre(oren, 'Oren'), await spot(oren, 8.5, 14.5));
  await expect(token(ysolde, 'Oren')).toBeHidden();
  await expectAt(oren, 'Oren', 8.5, 14.5);

  await tab(dm, 'Party');
  await fingers.down(1, await tokenCentre(oren, 'Oren'));
  await fingers.slide(1, await spot(oren, 3.5, 11.5));
  await button(dm, 'Lock Oren').click();
  await expect(token(oren, 'Oren')).toHaveAccessibleName('Oren, locked');
  await fingers.up(1);
  await button(dm, 'Lock all players').click();
  await expect(token(ysolde, 'Ysolde')).toHaveAccessibleName('Ysolde, locked');
  await mouseDrag(ysolde, await tokenCentre(ysolde, 'Ysolde'), await spot(ysolde, 3.5, 14.5));
  await shot(dm, 'dm-party');
  await button(dm, 'Lock all players').click();
  await expect(token(oren, 'Oren')).toHaveAccessibleName('Oren');
  await expectAt(oren, 'Oren', 8.5, 14.5);
  await expectAt(dm, 'Ysolde', 7.5, 14.5);
  await expect(oren.locator('.toast')).toHaveCount(0);
});

test('the map pinches, stays fogged when turned, and resyncs; a tap targets; hit points are the player’s own', async ({
  night,
}) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Kestrel');
  const fingers = await Fingers.on(phone);
  const { square } = await camera(phone);
  await fingers.down(1, { x: 80, y: 200 });
  await fingers.down(2, { x: 320, y: 200 });
  await fingers.slide(2, { x: 160, y: 200 });
  await fingers.upAll();
  expect((await camera(phone)).square).toBeCloseTo(square / 3, 0);
  for (const size of [
    { width: 844, height: 390 },
    { width: 320, height: 568 },
  ]) {
    await phone.setViewportSize(size);
    await expect.poll(async () => (await pixel(phone, 7.5, 12.5))[3]).toBe(255);
    expect((await pixel(phone, 13.5, 14.5))[3]).toBe(0);
  }

  await reveal(dm, 9, 11, 15, 16);
  await expect.poll(async () => (await pixel(phone, 12.5, 14.5))[0]).toBeGreaterThan(60);
  await token(phone, 'Goblin').tap();
  await expect(token(phone, 'Goblin').locator('.target')).toBeVisible();
  await expect(phone.getByText('Target: Goblin')).toBeVisible();
  await button(phone, 'Recentre').tap();
  await shot(phone, 'phone-320');
  await phone.setViewportSize({ width: 844, height: 390 });
  await shot(phone, 'phone-landscape');
  await button(phone, 'Recentre').tap();
  await camera(phone);
  await token(phone, 'Goblin').tap();
  await expect(token(phone, 'Goblin')).toHaveAccessibleName('Goblin');

  await phone.getByRole('button', { name: 'hit points' }).tap();
  await phone.getByLabel('Amount').fill('13');
  await button(phone, 'Damage').tap();
  await expect(token(dm, 'Kestrel')).toHaveAccessibleName('Kestrel, bloodied');
  await button(phone, 'Close').tap();

  const snapshots = () => night.traffic(phone).filter((message) => message.includes('"snapshot"')).length;
  const [before, confirmed] = [snapshots(), await witness(phone, '.spinning.confirmed')];
  await button(phone, 'Sync').tap();
  await expect.poll(confirmed).toEqual(['Sync']);
  expect(snapshots()).toBe(before + 1);
  await button(phone, 'Fullscreen').tap();
  await expect(button(phone, 'Fullscreen')).toHaveAttribute('aria-pressed', 'true');
});

test('a tap straight after a flick of the map is not swallowed', async ({ night }) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Oren');
  const fingers = await Fingers.on(phone);
  await fingers.flickThenTap({ x: 200, y: 500 }, { x: 0, y: -240 }, await centre(button(phone, 'd20')));
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('Oren d20');
});
