import type { Page } from '@playwright/test';
import { builder, control, drawn, planSpots, save } from './support/builder';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import { button, expectAt, mouseDrag, pixel, playAs, spot, token, tokenCentre } from './support/tabletop';

const WIDE_PHONE = { viewport: { width: 844, height: 600 } };

/** Counts the DM's presses and keys from now on. */
async function countActions(dm: Page) {
  await button(dm, '+ Build').waitFor();
  await dm.evaluate(() => {
    window['actions'] = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => window['actions']++, true);
  });
  return () => dm.evaluate(() => window['actions']);
}

test('five rooms with doors and torches take under 25 actions, and can be walked through and changed while live', async ({
  night,
}) => {
  const dm = await night.dm();
  const actions = await countActions(dm);
  await button(dm, '+ Build').click();
  let at = await planSpots(dm, 30);
  const tap = (x: number, y: number) => dm.mouse.click(at(x, y).x, at(x, y).y);
  const corners = [
    [2, 2],
    [8, 2],
    [14, 2],
    [14, 8],
    [8, 8],
  ];
  for (const [x, y] of corners) await mouseDrag(dm, at(x + 0.5, y + 0.5), at(x + 4.5, y + 4.5));
  await control(dm, 'Door').click();
  for (const [x, y] of [
    [7.1, 4.5],
    [13.1, 4.5],
    [16.5, 7.1],
    [13.9, 10.5],
  ])
    await tap(x, y);
  await control(dm, 'Torch').click();
  for (const [x, y] of corners) await tap(x + 1.5, y + 0.4);
  await drawn(dm);
  await shot(dm, 'builder-five-rooms');
  await save(dm);
  expect(await actions()).toBeLessThan(25);

  const phone = await playAs(night, 'Brannoch', WIDE_PHONE);
  const fingers = await Fingers.on(phone);
  await expectAt(phone, 'Brannoch', 4.5, 4.5);
  await expect(token(phone, 'Closed door')).toHaveCount(1);
  await fingers.drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, 6.5, 4.5));
  await expectAt(dm, 'Brannoch', 6.5, 4.5);
  const handle = await spot(phone, 7.25, 4.5);
  await phone.touchscreen.tap(handle.x, handle.y);
  await expect(token(phone, 'Open door')).toBeVisible();
  await fingers.drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, 8.5, 4.5));
  await expectAt(dm, 'Brannoch', 8.5, 4.5);
  await expect(token(phone, 'Closed door')).toHaveCount(1);
  await shot(phone, 'builder-walked');

  await button(dm, 'Build New dungeon').click();
  at = await planSpots(dm, 30);
  await control(dm, 'Lava').click();
  await control(dm, 'Wide').click();
  await tap(9.5, 5.5);
  await dm.keyboard.press('Control+z');
  await control(dm, 'Water').click();
  await tap(9.5, 5.5);
  await save(dm, 'Save');
  await expect
    .poll(async () => {
      const [red, green] = await pixel(phone, 9.5, 5.5);
      return green - red;
    })
    .toBeGreaterThan(15);
  await expect(token(phone, 'Open door')).toBeVisible();
  await expectAt(phone, 'Brannoch', 8.5, 4.5);
  expect(
    await phone.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toMatch(/Builder|worker/);
});

test('a generated and stocked dungeon takes three actions, and a player sees only its first room', async ({
  night,
}) => {
  const dm = await night.dm();
  const actions = await countActions(dm);
  await button(dm, '+ Build').click();
  await control(dm, 'Generate').click();
  await expect(builder(dm).getByRole('img', { name: 'Treasure' }).first()).toBeVisible();
  await shot(dm, 'builder-generated');
  await save(dm);
  expect(await actions()).toBe(3);
  await expect(token(dm, 'Treasure').first()).toBeAttached();

  const phone = await playAs(night, 'Brannoch', WIDE_PHONE);
  const { x, y } = await token(phone, 'Brannoch').evaluate(({ style }) => {
    const { e, f } = new DOMMatrix(style.transform);
    return { x: Math.floor(e / 100) + 0.5, y: Math.floor(f / 100) + 0.5 };
  });
  // Whatever the seed, the stairs that the party came down are just south of the entrance.
  await (await Fingers.on(phone)).drag(await tokenCentre(phone, 'Brannoch'), await spot(phone, x, y + 2));
  await expectAt(dm, 'Brannoch', x, y + 2);
  await shot(phone, 'builder-generated-phone');
  expect(night.traffic(phone).join()).not.toMatch(/Hidden hoard|SECRET|strokes|"wall\//);
});

test('by touch: a secret door changes nothing on the near side, and slips and bad files lose nothing', async ({
  night,
}) => {
  const dm = await night.dm({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await button(dm, 'Drawer').tap();
  await button(dm, '+ Build').tap();
  await builder(dm).getByLabel('Across').fill('16');
  await builder(dm).getByLabel('Down').fill('10');
  await builder(dm).getByLabel('Down').blur();
  const at = await planSpots(dm, 16);
  const fingers = await Fingers.on(dm);
  const tap = (x: number, y: number) => dm.touchscreen.tap(at(x, y).x, at(x, y).y);
  /** The most that the room and the face of its wall differ from the first call, short of the line that stops sight. */
  const change = async () => {
    await drawn(dm);
    const picture = builder(dm).getByRole('application').locator('canvas');
    return picture.evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const now = copy.getImageData(1.75 * 96, 1.75 * 96, 5.5 * 96 - 2, 5.5 * 96).data;
      const first = (window['first'] ??= now);
      return now.reduce((most, byte, i) => Math.max(most, Math.abs(byte - first[i])), 0);
    });
  };
  await fingers.drag(at(2.5, 2.5), at(6.5, 6.5));
  await expect(control(dm, 'Undo')).toBeEnabled();
  await change();
  await fingers.drag(at(9.5, 2.5), at(12.5, 6.5));
  await control(dm, 'Corridor').tap();
  await fingers.drag(at(7.5, 4.5), at(9.5, 4.5));
  await expect.poll(change).toBeGreaterThan(50);
  await control(dm, 'Secret').tap();
  await tap(7.2, 4.5);
  await expect(builder(dm).getByRole('img', { name: 'Secret door' })).toBeVisible();
  // Out of 255. Blending rounds a little differently along a longer outline.
  expect(await change()).toBeLessThan(4);
  await shot(dm, 'builder-tablet');

  await tap(4.5, 4.5);
  await expect(builder(dm).getByRole('alert')).toContainText('Nothing fits there');
  await builder(dm).getByLabel('Across').fill('9');
  await builder(dm).getByLabel('Across').blur();
  await expect(builder(dm).getByRole('alert')).toContainText("outside the plan's 9 by 10 squares");
  await expect(builder(dm).getByLabel('Across')).toHaveValue('16');

  await dm.reload();
  const file = (json: object) => ({
    name: 'crypt.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(json)),
  });
  await button(dm, 'Drawer').tap();
  await dm.getByLabel('+ Map').setInputFiles(file({ rects: [{ x: 0, y: 0, w: 0, h: 3 }] }));
  await expect(builder(dm).getByRole('alert')).toContainText('rectangle 1 is 0 by 3 squares');
  await expect(builder(dm).getByRole('img', { name: 'Secret door' })).toBeVisible();
  await builder(dm)
    .getByLabel('One Page Dungeon')
    .setInputFiles(file({ title: 'Mole Hall', rects: [{ x: -2, y: 0, w: 4, h: 3 }] }));
  await expect(builder(dm).getByLabel('Name')).toHaveValue('Mole Hall');
});
