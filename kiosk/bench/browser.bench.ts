// The browser figures of docs/performance.md. It measures and prints; it holds nothing to a target.
import type { Page } from '@playwright/test';
import { expect, test, type Night } from '../e2e/support/night';
import * as pov from '../e2e/support/pov';
import { askFor, button, clickSpot, startTabletop, tab, token, tokenCentre } from '../e2e/support/tabletop';
import { animate, largeMap, report, SETTLE_MS } from './measure';

/** A phone with three pixels to a point, an empty cache, and a count of its bytes and decoded pictures. */
async function meteredPhone(night: Night) {
  const phone = await night.open('about:blank', {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });
  await phone.addInitScript(() => {
    const decode = createImageBitmap;
    const bitmaps: ImageBitmap[] = [];
    Object.assign(window, {
      mostDecoded: 0,
      async createImageBitmap(source: Blob) {
        bitmaps.push(await decode(source));
        // A closed bitmap has no size.
        const pictures = [...bitmaps, ...document.querySelectorAll<HTMLCanvasElement>('.map canvas')];
        window['mostDecoded'] = Math.max(
          window['mostDecoded'],
          pictures.reduce((sum, { width, height }) => sum + width * height * 4, 0),
        );
        return bitmaps.at(-1);
      },
    });
  });
  const session = await phone.context().newCDPSession(phone);
  const urls = new Map<string, string>();
  const bytes = { page: 0, map: 0 };
  await session.send('Network.enable');
  session.on('Network.requestWillBeSent', ({ requestId, request }) => urls.set(requestId, request.url));
  session.on(
    'Network.loadingFinished',
    ({ requestId, encodedDataLength }) =>
      (bytes[urls.get(requestId).includes('/api/tiles/') ? 'map' : 'page'] += encodedDataLength),
  );
  await phone.goto(night.daemon.links.Players.replace('127.0.0.1', 'centerpiece.local'));
  return { phone, bytes };
}

/** Counts the places that a token is drawn in, which shows that a drag did drag. */
async function placesOf(page: Page, label: string) {
  const places = await token(page, label).evaluateHandle((element) => {
    const seen = new Set<string>();
    new MutationObserver(() => seen.add(element.style.transform)).observe(element, { attributeFilter: ['style'] });
    return seen;
  });
  return () => places.evaluate((seen) => seen.size);
}

test('what a phone loads', async ({ night }) => {
  const dm = await startTabletop(night);
  const playing = await meteredPhone(night);
  await askFor(playing.phone, 'Oren');
  await expect(token(playing.phone, 'Oren')).toBeVisible();
  await expect(button(playing.phone, 'd20')).toBeVisible();
  await playing.phone.waitForTimeout(SETTLE_MS);
  report('Player page, logged in to the tabletop', playing.bytes.page / 1000, 'KB');
  await playing.phone.close();

  await dm.getByLabel('+ Map').setInputFiles(largeMap(night));
  await expect(button(dm, 'Go live')).toBeVisible({ timeout: 120_000 });
  await button(dm, 'Fog rectangle').click();
  await button(dm, 'Reveal all').click();
  await button(dm, 'Go live').click();
  const { phone, bytes } = await meteredPhone(night);
  await button(phone, 'Tap to Begin').tap();
  await phone.waitForTimeout(4000);
  report('First view of a large map, all revealed', bytes.map / 1000, 'KB');
  for (let step = 0; step < 45; step++) {
    await phone.mouse.move(195, 420);
    if (step < 5) await phone.mouse.wheel(0, -250);
    await phone.mouse.down();
    await phone.mouse.move(step % 20 < 10 ? 5 : 385, step % 30 < 15 ? 200 : 640, { steps: 2 });
    await phone.mouse.up();
    await phone.waitForTimeout(250);
  }
  report(
    'Most decoded map pixels, zoomed in and panning',
    ((await phone.evaluate('mostDecoded')) as number) / 1e6,
    'MB',
  );

  await dm.getByLabel('On the table').selectOption('pov');
  const seated = await meteredPhone(night);
  await seated.phone.getByLabel('Your name').fill('Ana');
  await button(seated.phone, 'Join the game').tap();
  await seated.phone.waitForTimeout(2 * SETTLE_MS);
  report('Player page, seated for POV', seated.bytes.page / 1000, 'KB');
});

test('ten fingers and the needle', async ({ night }) => {
  const panel = await night.panel();
  await expect(pov.button(panel, 'POV')).toBeVisible();
  const ten = (seconds: number) =>
    Array.from({ length: 10 }, (_, id) => ({
      x: 640 + 420 * Math.sin(id * 0.628 + seconds),
      y: 400 + 240 * Math.cos(id * 0.628 + seconds),
    }));
  await animate(panel, 1, ten);
  report('Main thread a frame, ten fingers', (await animate(panel, 1, ten)).ms, 'ms');
  report('Ten fingers at 4x throttle', (await animate(panel, 4, ten)).fps, 'fps');

  await pov.button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben']) await pov.addPlayer(panel, name);
  await pov.button(panel, 'Start as listed').tap();
  await pov.takeCard(panel);
  await pov.button(panel, 'I said it aloud').tap();
  await expect(pov.needle(panel)).toBeEnabled();
  const swing = (seconds: number) => [
    { x: 640 + 220 * Math.sin(Math.sin(seconds * 2)), y: 560 - 220 * Math.cos(Math.sin(seconds * 2)) },
  ];
  report('The needle at 4x throttle', (await animate(panel, 4, swing)).fps, 'fps');
});

test('a drag among 200 tokens', async ({ night }) => {
  const dm = await startTabletop(night);
  await button(dm, '+ Grid').click();
  await button(dm, 'Create').click();
  await button(dm, 'Go live').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  for (const across of [6, 18]) {
    await button(dm, '+ Enemy').click();
    await dm.getByLabel('Name', { exact: true }).fill(`Rat ${across}`);
    await button(dm, 'Place on the map').click();
    await dm.getByLabel('Copies').fill('100');
    await clickSpot(dm, across, 8);
    await expect(token(dm, `Rat ${across} 100`)).toBeAttached();
  }
  await dm.close();
  const panel = await night.panel();
  const { x, y } = await tokenCentre(panel, 'Oren');
  const circle = (seconds: number) => [
    { x: x + 200 * Math.sin(seconds * 2), y: y + 100 * (1 - Math.cos(seconds * 2)) },
  ];
  const places = await placesOf(panel, 'Oren');
  report('A drag among 200 tokens at 4x throttle', (await animate(panel, 4, circle)).fps, 'fps');
  expect(await places()).toBeGreaterThan(100);
});

test('a drag in torchlight', async ({ night }) => {
  const dm = await startTabletop(night);
  await button(dm, '+ Grid').click();
  await button(dm, 'Create').click();
  await button(dm, 'Go live').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  await button(dm, 'Lights').click();
  await button(dm, 'Dark').click();
  for (let light = 0; light < 12; light++) await clickSpot(dm, 3 + (light % 4) * 6, 6 + (light >> 2) * 4);
  await dm.close();
  const panel = await night.panel();
  await expect(panel.locator('.halo')).toHaveCount(12);
  const { x, y } = await tokenCentre(panel, 'Oren');
  const places = await placesOf(panel, 'Oren');
  const circle = (seconds: number) => [
    { x: x + 200 * Math.sin(seconds * 2), y: y + 100 * (1 - Math.cos(seconds * 2)) },
  ];
  report('A drag among 12 torches at 4x throttle', (await animate(panel, 4, circle)).fps, 'fps');
  expect(await places()).toBeGreaterThan(100);
});
