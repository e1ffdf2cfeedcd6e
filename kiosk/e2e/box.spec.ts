import type { Page } from '@playwright/test';
import { becomeBox, openWall } from './support/box';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const open = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

test('the box asks for its country, shows two codes, and keeps its settings behind the PIN', async ({ night }) => {
  expect(JSON.stringify(await becomeBox(night))).not.toContain('key=');
  const panel = await night.panel({ viewport: { width: 800, height: 480 } });
  const [projector, elsewhere] = [await openWall(night), await night.projector()];
  await press(panel, 'N');
  await shot(panel, 'box-country');
  await press(panel, 'Norway');
  await expect(projector.getByRole('img', { name: 'QR code' })).toHaveCount(2);
  await expect(projector.getByText('Devices on the Wi-Fi: 2 of 19')).toBeVisible();
  await shot(projector, 'box-projector');
  await expect(elsewhere.getByText('on the Wi-Fi')).toBeVisible();
  await expect(elsewhere.getByRole('img', { name: 'QR code' })).toHaveCount(1);
  await elsewhere.close();
  await panel.getByRole('button', { name: 'Join', exact: true }).first().tap();
  await expect(panel.getByText('choose to stay connected')).toBeInViewport();
  await shot(panel, 'box-join');
  await press(panel, 'Close');

  await panel.getByRole('button', { name: 'POV' }).first().tap();
  await expect(panel.getByText('Devices on the Wi-Fi')).toBeInViewport();
  await shot(panel, 'box-pov');
  await shot(projector, 'box-pov-projector');

  await panel.getByRole('button', { name: 'Menu' }).first().tap();
  await press(panel, 'Settings');
  await open(panel, 'Network');
  await shot(panel, 'box-network');
  await press(panel, 'Join a home network');
  await panel.getByRole('textbox').fill('<i>Home</i>');
  await press(panel, 'Next');
  await panel.getByRole('textbox').fill('short');
  await press(panel, 'Join');
  await expect(panel.getByRole('alert')).toContainText('8 to 63');
  await panel.getByRole('textbox').fill('long enough');
  await press(panel, 'Join');
  await expect(projector.getByText('on the Wi-Fi <i>Home</i>')).toBeVisible();

  await open(panel, 'Ring');
  await press(panel, 'WLED_board');
  await press(panel, 'Line up the ring');
  await panel.touchscreen.tap(780, 240);
  await expect(panel.getByText('Now another')).toBeVisible();
  await panel.touchscreen.tap(400, 20);
  await expect.poll(() => night.traffic(panel).join()).toContain('"firstLed":0.25,"clockwise":false');
  await shot(panel, 'box-ring');
  await open(panel, 'Box');
  await shot(panel, 'box-health');
  await press(panel, 'Count my fingers');
  const fingers = await Fingers.on(panel);
  for (let id = 0; id < 7; id++) await fingers.down(id, { x: 70 + id * 110, y: 470 });
  await expect(panel.getByLabel('Fingers', { exact: true })).toHaveText('7');
  await shot(panel, 'box-fingers');
  await fingers.upAll();
  await press(panel, 'Done');

  const dm = await night.dm();
  await press(dm, 'Settings');
  await open(dm, 'Access');
  await dm.getByLabel('New PIN').fill('2468');
  await press(dm, 'Set PIN');
  await press(dm, 'Behind the PIN');
  await expect(panel.getByText('The DM has locked these settings.')).toBeVisible();
  await press(panel, 'Restore hotspot');
  await expect(projector.getByRole('img', { name: 'QR code' })).toHaveCount(2);
  for (const key of ['Enter the PIN', '2', '4', '6', '8', 'Unlock']) await press(panel, key);
  await expect(panel.getByText('Free space')).toBeVisible();
  await fingers.hold(panel.getByRole('button', { name: 'Shut down' }), () =>
    expect(panel.getByText('Shutting down')).toBeVisible(),
  );
});

test('the DM backs up to a file, and restores it', async ({ night }) => {
  const [dm, projector] = [await night.dm(), await night.projector()];
  await press(dm, 'Settings');
  await open(dm, 'Backup');
  const [download] = await Promise.all([dm.waitForEvent('download'), press(dm, 'Back up')]);
  await press(dm, 'Close');
  await dm.getByLabel('On the table').selectOption('pov');
  await expect(projector.getByRole('heading', { name: 'Centerpiece' })).toBeHidden();

  await press(dm, 'Settings');
  await open(dm, 'Backup');
  await dm
    .getByLabel('Restore: file')
    .setInputFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('no') });
  await press(dm, 'Go ahead');
  await expect(dm.getByRole('alert')).toContainText('not a Centerpiece backup');
  await dm.getByLabel('Restore: file').setInputFiles(await download.path());
  await shot(dm, 'dm-restore');
  await press(dm, 'Go ahead');
  await expect(projector.getByRole('heading', { name: 'Centerpiece' })).toBeVisible();
});
