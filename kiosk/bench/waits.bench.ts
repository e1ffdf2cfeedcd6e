// What people wait for, at a quarter of this machine's speed. It measures and prints; it holds nothing to a target.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test, type Night } from '../e2e/support/night';
import { button, image, playAs, spot, startTabletop, tab } from '../e2e/support/tabletop';
import { animate, largeMap, report, shareLink, slow, throttle, watch } from './measure';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const IDLE_MS = 5000;

/** Holds once a new map, which has no tokens, has its overview and its first sharp tile. */
const PICTURE_SHOWS = `(() => {
  const map = document.querySelector('.map > canvas:not([data-old])');
  return map?.width > 300 && !document.querySelector('.token') && window.tilesDecoded > 1;
})()`;

/** Counts the tiles that a page decodes from now on, and marks the map that it has now as old. */
function countTiles(page: Page) {
  return page.evaluate(() => {
    const decode = createImageBitmap;
    document.querySelector('.map > canvas')?.setAttribute('data-old', '');
    Object.assign(window, {
      tilesDecoded: 0,
      createImageBitmap: (source: Blob) => decode(source).finally(() => window['tilesDecoded']++),
    });
  });
}

/** Sends commands as the DM, over a socket of the page's own. */
function asDm(night: Night, dm: Page, commands: object[]) {
  return dm.evaluate(
    async ([key, all]) => {
      const socket = new WebSocket(`ws://${location.host}/ws`);
      await new Promise((opened) => (socket.onopen = opened));
      socket.send(JSON.stringify({ action: 'hello', screen: 'dm', key }));
      for (const [i, command] of all.entries()) {
        socket.send(JSON.stringify({ ...command, ref: i + 1 }));
        await new Promise<void>(
          (answered) => (socket.onmessage = ({ data }) => data.includes('"reply"') && answered()),
        );
      }
      socket.close();
    },
    [night.daemon.links.DM.split('key=')[1], commands] as const,
  );
}

test('scanning the code, and the first die', async ({ night }) => {
  await (await startTabletop(night)).close();
  const phone = await slow(await night.open('about:blank', PHONE), 1);
  await phone.goto(night.daemon.links.Players.replace('127.0.0.1', 'centerpiece.local'), { waitUntil: 'commit' });
  const usable = await watch(phone, `document.body?.textContent.includes('Login as Character')`);
  report(
    'Scanning the code, to a usable page',
    (await usable()) - (await phone.evaluate(() => performance.timeOrigin)),
    'ms',
  );
  await phone.close();

  const player = await playAs(night, 'Oren', PHONE);
  await slow(player, 1);
  await player.waitForTimeout(8000);
  await player.evaluate(() => addEventListener('pointerup', () => (window['tapped'] = Date.now()), true));
  for (const time of ['first', 'second']) {
    await expect(player.getByRole('img', { name: /^Dice/ })).toHaveCount(0);
    const drawn = await watch(player, `document.querySelector('canvas[aria-label^=Dice]')`);
    await button(player, 'd20').tap();
    report(
      `Tapping a die, to its first frame, the ${time} time`,
      (await drawn()) - (await player.evaluate<number>('tapped')),
      'ms',
    );
  }
});

test('dropping a large map, and going live with it', async ({ night }) => {
  const file = largeMap(night);
  const dm = await slow(await startTabletop(night));
  await dm.waitForTimeout(4000);
  await countTiles(dm);
  const previewed = await watch(dm, `document.querySelector('img[alt^=Preview]')?.complete`);
  const dropped = Date.now();
  await dm.getByLabel('+ Map').setInputFiles(file);
  report('Dropping a 21-megapixel map, to its preview', (await previewed()) - dropped, 'ms');
  report('The same, to the map on the desk', (await (await watch(dm, PICTURE_SHOWS))()) - dropped, 'ms');
  await button(dm, 'Fog rectangle').click();
  await button(dm, 'Reveal all').click();

  const screens = [await night.projector()];
  for (let i = 0; i < 6; i++) screens.push(await night.guest(PHONE));
  await dm.waitForTimeout(8000);
  // A throttled page keeps a core busy even when it is idle, so eight would starve each other and the daemon.
  await throttle(dm, 1);
  await throttle(screens[1], 4);
  const shown = [];
  for (const [i, screen] of screens.entries()) {
    if (i) await shareLink(screen, 6);
    await countTiles(screen);
    shown.push(await watch(screen, PICTURE_SHOWS));
  }
  await dm.evaluate(() => addEventListener('click', () => (window['clicked'] = Date.now()), true));
  await button(dm, 'Go live').click();
  const last = Math.max(...(await Promise.all(shown.map((time) => time()))));
  report(
    'Go live, to its picture on six phones and the projector',
    last - (await dm.evaluate<number>('clicked')),
    'ms',
  );
});

test('a long campaign, and the search', async ({ night }) => {
  const dm = await night.dm();
  const scenes = Array.from({ length: 495 }, (_, i) => ({
    action: 'add-blank-scene',
    name: `Scene ${i}`,
    folder: `Act ${i % 7}`,
    cols: 30,
    rows: 20,
  }));
  await asDm(night, dm, scenes);
  await dm.close();
  const fresh = await slow(await night.open('about:blank', { viewport: { width: 1440, height: 900 } }));
  await fresh.goto(night.daemon.links.DM, { waitUntil: 'commit' });
  const open = await watch(fresh, `document.querySelector('.map > canvas') && document.querySelector('.thumbnail')`);
  report(
    "Opening the DM's page on 500 scenes",
    (await open()) - (await fresh.evaluate(() => performance.timeOrigin)),
    'ms',
  );

  await tab(fresh, 'Tokens');
  await button(fresh, 'Look up').click();
  await expect(fresh.getByRole('list', { name: 'Results' }).getByRole('button').nth(5)).toBeVisible();
  await fresh.waitForTimeout(3000);
  await fresh.evaluate(() => {
    window['keyMs'] = [];
    addEventListener(
      'keydown',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => window['keyMs'].push(performance.now() - timeStamp))),
      true,
    );
  });
  await fresh.keyboard.type('adult red dr', { delay: 400 });
  const times = (await fresh.evaluate<number[]>('keyMs')).sort((a, b) => a - b);
  report('A key in the search, to its results: median', times[times.length >> 1], 'ms');
  report('The same: slowest', times.at(-1), 'ms');
});

test('drawing a wall among 20,000', async ({ night }) => {
  const dm = await night.dm({ hasTouch: true });
  const file = {
    resolution: { pixels_per_grid: 20 },
    line_of_sight: Array.from({ length: 19_990 }, (_, i) => {
      const [x, y] = [i % 150, Math.floor(i / 150)];
      return [
        { x, y },
        { x: x + 0.6, y: y + 0.4 },
      ];
    }),
    image: readFileSync(image(night, 'floor.png', 3000, 2700)).toString('base64'),
  };
  await dm
    .getByLabel('+ Map')
    .setInputFiles({ name: 'Maze.dd2vtt', mimeType: '', buffer: Buffer.from(JSON.stringify(file)) });
  await expect(dm.locator('header').getByText('Maze')).toBeVisible();
  await button(dm, 'Walls and doors').click();
  await dm.waitForTimeout(3000);
  const { x, y } = await spot(dm, 75, 80);
  const round = (seconds: number) => [{ x: x + 150 * Math.sin(seconds * 2), y: y + 80 * (1 - Math.cos(seconds * 2)) }];
  report('Drawing a wall among 20,000', (await animate(dm, 4, round)).fps, 'fps');
});

test('screens that nobody is touching', async ({ night }) => {
  const dm = await startTabletop(night);
  await button(dm, 'Lights').click();
  await button(dm, 'Dark').click();
  const screens = {
    DM: dm,
    Phone: await playAs(night, 'Oren'),
    Panel: await night.panel(),
    Projector: await night.projector(),
  };
  await button(screens.Phone, 'Torch').tap();
  await dm.waitForTimeout(8000);
  for (const [name, page] of Object.entries(screens)) {
    await slow(page);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const busy = async () =>
      (await session.send('Performance.getMetrics')).metrics.find((metric) => metric.name === 'TaskDuration').value;
    const before = await busy();
    await page.waitForTimeout(IDLE_MS);
    report(`Main thread while idle in torchlight: ${name}`, (((await busy()) - before) * 100_000) / IDLE_MS, '%');
  }
});
