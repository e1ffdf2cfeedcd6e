import type { Page } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { becomeBox, openKiosk, openWall, put, release } from './support/box';
import { centre, Fingers } from './support/fingers';
import { expect, shot, test, type Night } from './support/night';

const PANEL = { viewport: { width: 1280, height: 800 }, hasTouch: true };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Where the 10-inch panel is reported to touch itself, 95% across and 2.4% down, in each of its rotations. */
function phantomSpots({ width, height }: { width: number; height: number }) {
  const spots =
    width > height
      ? [
          [0.024, 0.05],
          [0.976, 0.95],
        ]
      : [
          [0.95, 0.024],
          [0.05, 0.976],
        ];
  return spots.map(([x, y]) => ({ x: x * width, y: y * height }));
}

function touchesSent(page: Page) {
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  return () => sent.filter((text) => text.includes('"touch-down"')).length;
}

for (const viewport of [PANEL.viewport, { width: 800, height: 1280 }]) {
  test(`a touch of no duration does nothing on a panel ${viewport.width} wide, and a quick tap counts`, async ({
    night,
  }) => {
    const panel = await openKiosk(night, 'panel', { ...PANEL, viewport });
    await expect(button(panel, 'Menu')).toHaveCount(4);
    const fingers = await Fingers.on(panel);
    const [spots, menu] = [phantomSpots(viewport), panel.getByRole('dialog', { name: 'Menu' })];
    for (const spot of [...spots, { x: 400, y: 400 }]) await fingers.phantom(spot);
    await expect(menu).toHaveCount(0);

    await fingers.tapFor(25, spots[0]);
    await expect(menu).toHaveCount(1);
    for (const spot of [spots[1], await centre(button(panel, 'POV').last())]) await fingers.phantom(spot);
    await expect(button(panel, 'Close')).toBeEnabled();
    await button(panel, 'Close').hover();
    await fingers.tapFor(25, await centre(button(panel, 'Close')));
    await expect(menu).toHaveCount(0);
  });
}

test('a touch of no duration joins no draw', async ({ night }) => {
  const panel = await openKiosk(night, 'panel', PANEL);
  await expect(button(panel, 'Menu')).toHaveCount(4);
  const sent = touchesSent(panel);
  await panel.reload();
  await expect(button(panel, 'Menu')).toHaveCount(4);
  const fingers = await Fingers.on(panel);
  await fingers.phantom({ x: 400, y: 400 });
  await fingers.down(1, { x: 200, y: 300 });
  await fingers.down(2, { x: 600, y: 500 });
  await expect.poll(sent).toBe(2);
  for (const spot of [...phantomSpots(PANEL.viewport), { x: 400, y: 400 }]) await fingers.phantom(spot);
  await expect.poll(() => night.traffic(panel).join()).toContain('WINNER');
  expect(sent()).toBe(2);
});

test('the box’s own panel still ignores the second of two taps', async ({ night }) => {
  const panel = await openKiosk(night, 'panel', PANEL);
  await expect(button(panel, 'Menu')).toHaveCount(4);
  const [fingers, [spot]] = [await Fingers.on(panel), phantomSpots(PANEL.viewport)];
  await Promise.all([fingers.tapFor(40, spot), fingers.tapFor(20, spot)]);
  await button(panel, 'Seats').click();
  await expect(panel.getByRole('heading', { name: 'Seats' })).toBeVisible();
});

async function becomeTelevisionBox(night: Night) {
  put(night, 'sys/class/drm/card1-HDMI-A-1/status', 'connected');
  release(night, 'usr/share/centerpiece/centerpiece.jar', '0.1.0');
  await becomeBox(night);
}

test('with a television and no touch screen, a phone sets the box up and updates it by the codes shown', async ({
  night,
}) => {
  await becomeTelevisionBox(night);
  const [television, stranger] = [await openWall(night), await night.projector()];
  // A box that has only had its jar updated still gives the television the panel's page.
  const panel = await openKiosk(night, 'panel', { viewport: { width: 800, height: 480 } });
  await expect(television.getByText('1. Join the Wi-Fi').last()).toBeVisible();
  const code = await television.getByLabel('Code', { exact: true }).innerText();
  await expect(panel.getByLabel('Code', { exact: true })).toHaveText(code);
  await expect(panel.getByLabel('Code', { exact: true })).toBeInViewport({ ratio: 1 });
  expect(night.traffic(stranger).join()).not.toContain('screen-code');
  await shot(television, 'set-up-television');
  await shot(panel, 'set-up-panel');

  const dm = await night.open(night.daemon.links.DM.split('#')[0].replace('127.0.0.1', 'centerpiece.local'), PHONE);
  await dm.getByLabel('Code').fill('000000');
  await button(dm, 'Enter').tap();
  await expect(dm.getByRole('alert')).toHaveText('That is not the code.');
  await shot(dm, 'set-up-phone');
  await dm.getByLabel('Code').fill(code);
  await button(dm, 'Enter').tap();
  await dm.getByLabel('New PIN').fill('2468');
  await button(dm, 'Set PIN').tap();
  await expect(dm.getByRole('heading', { name: 'Where is this box?' })).toBeVisible();
  await shot(dm, 'set-up-country');
  await button(dm, 'Germany').tap();
  await expect(dm.getByRole('dialog')).toHaveCount(0);
  await expect(dm.getByText('The box is set up')).toBeVisible();
  await expect(button(dm, 'Settings')).toBeInViewport();
  await shot(dm, 'set-up-done');
  await button(dm, 'Settings').tap();
  await dm.getByRole('tab', { name: 'Check-up' }).tap();
  const finding = dm.getByRole('listitem').filter({ hasText: 'cannot tell who made' });
  await expect(finding).toHaveCSS('text-align', 'start');
  await shot(dm, 'check-up-phone');
  await button(dm, 'Close').tap();
  await expect(television.getByText('Set up Centerpiece')).toHaveCount(0);
  await expect(television.getByText('2. Open the game')).toBeVisible();

  await dm.setViewportSize({ width: 1366, height: 768 });
  await button(dm, 'Settings').tap();
  await dm.getByRole('tab', { name: 'Update' }).tap();
  const tops = await dm
    .getByRole('dialog')
    .getByRole('tab')
    .evaluateAll((tabs) => tabs.map((tab) => (tab as HTMLElement).offsetTop));
  expect(new Set(tops).size).toBe(1);
  await dm.getByLabel('Update: file').setInputFiles(release(night, 'next.jar', '90.0.0'));
  await expect(television.getByText('The DM has sent version 90.0.0')).toBeVisible();
  await dm.getByLabel('Code').fill(await television.getByLabel('Code', { exact: true }).innerText());
  await shot(television, 'update-television');
  await shot(dm, 'update-by-code');
  await button(dm, 'Update').tap();
  await expect.poll(() => existsSync(join(night.daemon.data, 'update/90.0.0.confirmed'))).toBe(true);
});

test('a television alone says why the Wi-Fi is down, until it is up', async ({ night }) => {
  await becomeTelevisionBox(night);
  const television = await openWall(night);
  const nmcli = readFileSync(join(night.daemon.folder, 'programs/nmcli'), 'utf8');
  await expect(television.getByText('1. Join the Wi-Fi').last()).toBeVisible();
  put(night, 'programs/nmcli', '#!/bin/sh\n');
  const advice = television.getByRole('status').filter({ hasText: 'No Wi-Fi radio was found.' }).last();
  await expect(advice).toContainText('Ethernet cable');
  await expect(advice).toBeInViewport({ ratio: 1 });
  await shot(television, 'set-up-no-wifi');
  put(night, 'programs/nmcli', nmcli);
  await expect(advice).toHaveCount(0);
  await expect(television.getByText('1. Join the Wi-Fi').last()).toBeVisible();
});

test('a code to scan is drawn though its first request is lost', async ({ night }) => {
  const projector = await night.projector();
  const drawing = projector.getByRole('img', { name: 'QR code that opens the game' }).locator('path');
  await expect(drawing).toHaveAttribute('d', /^M/);
  const whole = await drawing.getAttribute('d');
  await projector.route('**/api/qr', (request) => request.abort(), { times: 1 });
  await Promise.all([
    projector.waitForEvent('requestfailed', (lost) => lost.url().endsWith('/api/qr')),
    projector.reload(),
  ]);
  await expect(drawing).toHaveAttribute('d', whole);
});

test('the panel says what to do for a phone that is on the Wi-Fi and opens no page', async ({ night }) => {
  await becomeBox(night);
  const [panel, projector] = [await night.panel({ viewport: { width: 800, height: 480 } }), await openWall(night)];
  await button(panel, 'Germany').tap();
  await expect(projector.getByText('Devices on the Wi-Fi: 2')).toBeVisible();
  put(night, 'stations', 'Station 02:00:00:00:00:03 (on wlan0)\n');
  const advice = panel.getByText('Turn off its mobile data and any VPN');
  await expect(advice).toHaveCount(2, { timeout: 90_000 });
  await shot(panel, 'stray');
  await shot(projector, 'stray-projector');
  await panel.setViewportSize(PANEL.viewport);
  await shot(panel, 'stray-large');
  await panel.setViewportSize({ width: 800, height: 480 });
  await button(panel, 'OK').first().tap();
  await expect(advice).toHaveCount(0);
  await button(panel, 'Join').first().tap();
  await expect(advice).toBeInViewport();
  await shot(panel, 'stray-join');

  put(night, 'proc/net/arp', '127.0.0.1 0x1 0x2 02:00:00:00:00:03 * wlan0\n');
  await night.phone();
  await expect(advice).toHaveCount(0);
});

test('a browser that is too old is told so, and may try anyway', async ({ night }) => {
  const phone = await night.phone();
  await expect(button(phone, 'Tap to Begin')).toBeVisible();
  await expect(phone.getByText('too old')).toHaveCount(0);
  await phone.addInitScript(() => (CSS.supports = (...asked: string[]) => !asked.join().includes('color-mix')));
  await phone.reload();
  await expect(phone.getByRole('alert')).toContainText('iOS 16.4');
  await shot(phone, 'too-old');
  await button(phone, 'Try anyway').tap();
  await button(phone, 'Tap to Begin').tap();
});
