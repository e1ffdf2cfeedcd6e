import type { Page } from '@playwright/test';
import { expect, shot, test } from './support/night';
import { button, camera, image, mouseDrag, spot, startTabletop, tab, tokenCentre } from './support/tabletop';

async function set(dm: Page, label: string, value: number) {
  await dm.getByLabel(label, { exact: true }).fill(String(value));
  await button(dm, `Set ${label}`).click();
}

/** Where the map's corner is, in squares from the middle of the screen, and the size of a square. */
function expectLaid(projector: Page, across: number, down: number) {
  const laid = async () => {
    const { x, y, square } = await camera(projector);
    return [(960 - x) / square, (540 - y) / square, square].map((value) => Number(value.toFixed(1)));
  };
  return expect.poll(laid).toEqual([across, down, 51.2]);
}

test('a 43-inch screen has one-inch squares on every map, and they stay where they are', async ({ night }) => {
  const dm = await startTabletop(night);
  const projector = await night.projector({ reducedMotion: 'reduce' });
  await button(dm, 'Projector').click();
  await button(dm, 'Calibrate').click();
  await set(dm, 'Diagonal in inches', 43);
  await expect(dm.getByText('51.2 pixels a square')).toBeVisible();
  await button(dm, 'Close').click();

  for (const [cell, across, down] of [
    [70, 21, 13],
    [128, 18, 14],
  ]) {
    await dm.getByLabel('+ Map').setInputFiles(image(night, `${cell}.png`, across * cell, down * cell));
    await button(dm, 'Go live').click();
    await button(dm, 'True scale').click();
    await expectLaid(projector, Math.round(across / 2), Math.round(down / 2));
  }

  await mouseDrag(dm, await spot(dm, 10, 10), await spot(dm, 12.2, 9.1));
  await dm.keyboard.press('ArrowRight');
  await expectLaid(projector, 12, 6);
  const frame = await dm.getByRole('img', { name: 'The projector’s frame' }).boundingBox();
  expect(frame.width / (await camera(dm)).square).toBeCloseTo(1920 / 51.23, 1);

  await dm.mouse.wheel(0, -300);
  await tab(dm, 'Send');
  await button(dm, "Send The lamplighter's note").click();
  await expect(projector.getByText("The lamplighter's note")).toBeVisible();
  await expectLaid(projector, 12, 6);
  await night.daemon.kill();
  await night.daemon.start();
  await projector.reload();
  await expectLaid(projector, 12, 6);
});

test('the projector follows the turn, and is measured, squared and turned', async ({ night }) => {
  const dm = await startTabletop(night);
  const projector = await night.projector({ reducedMotion: 'reduce' });
  await button(dm, 'Projector').click();
  await shot(dm, 'mat-dm');
  await button(dm, 'Follow the turn').click();
  await button(dm, 'Call for initiative').click();
  await dm.getByRole('button', { name: /^Roll for \d waiting/ }).click();
  await button(dm, 'Next Turn').click();
  await expect(projector.getByText('Round 1')).toBeVisible();
  const active = await tokenCentre(projector, await projector.locator('.turn b').textContent());
  expect(Math.max(Math.abs(active.x - 960), Math.abs(active.y - 540))).toBeLessThan(27);

  await button(dm, 'Calibrate').click();
  await set(dm, 'Across', 12.5);
  await expect(dm.getByText('41.0 pixels a square')).toBeVisible();
  await set(dm, 'Down', 8);
  const bar = (name: string) => projector.locator(`rect.${name}`).boundingBox();
  await expect.poll(async () => Math.round((await bar('down')).height)).toBe(512);
  expect((await bar('across')).width).toBeCloseTo(410, 0);

  const handle = await button(dm, 'Corner 1').boundingBox();
  await mouseDrag(dm, { x: handle.x + 20, y: handle.y + 20 }, { x: handle.x + 110, y: handle.y + 65 });
  const corner = () =>
    projector
      .locator('.glass')
      .evaluate(({ style }) => [new DOMMatrix(style.transform).e, new DOMMatrix(style.transform).f].map(Math.round));
  await expect.poll(corner).toEqual([192, 54]);
  await shot(dm, 'mat-calibrate');
  await shot(projector, 'mat-pattern');
  await button(dm, '90°').click();
  await dm.getByRole('button', { name: /^Flip/ }).click();
  await button(dm, 'Close').click();
  await expect(projector.getByRole('img', { name: 'Test pattern' })).toBeHidden();
  await expect(projector.locator('.picture')).toHaveAttribute('style', /width: 864px.*rotate\(90deg\) scaleX\(-1\)/s);
  await shot(projector, 'mat-turned');
});
