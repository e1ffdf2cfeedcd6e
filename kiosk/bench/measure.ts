import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import type { CDPSession, Page } from '@playwright/test';
import type { Point } from '../e2e/support/fingers';
import type { Night } from '../e2e/support/night';

export const SETTLE_MS = 1200;
const RUN_MS = 2400;
const RUNS = 3;

export function report(name: string, value: number, unit: string) {
  console.log(`${name.padEnd(52)} ${value.toFixed(value < 10 ? 2 : 1).padStart(7)} ${unit}`);
}

/** Moves touches at 60 Hz, and gives the median run's frames a second and main-thread CPU time a frame. */
export async function animate(page: Page, throttle: number, fingersAt: (seconds: number) => Point[]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchCancel', points: Point[]) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map((at, id) => ({ id, ...at })) });
  const busySeconds = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await touch('touchStart', fingersAt(0));
    await page.waitForTimeout(SETTLE_MS);
    await session.send('Emulation.setCPUThrottlingRate', { rate: throttle });
    const before = await busySeconds();
    const began = performance.now();
    const mover = setInterval(() => void touch('touchMove', fingersAt((performance.now() - began) / 1000)), 16);
    const frames = await page.evaluate(async (ms) => {
      let count = 0;
      for (
        const start = await new Promise<number>(requestAnimationFrame);
        (await new Promise<number>(requestAnimationFrame)) < start + ms + 1;
      )
        count++;
      return count;
    }, RUN_MS);
    clearInterval(mover);
    runs.push({ fps: (frames * 1000) / RUN_MS, ms: (((await busySeconds()) - before) * 1000) / frames });
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await touch('touchCancel', []);
    await page.waitForTimeout(600);
  }
  const median = (key: 'fps' | 'ms') => runs.map((run) => run[key]).sort((a, b) => a - b)[RUNS >> 1];
  return { fps: median('fps'), ms: median('ms') };
}

/** A 21-megapixel map: the file that MAP names, or else the starter map stretched. */
export function largeMap(night: Night) {
  const stretched = join(night.daemon.folder, 'map.jpg');
  const size = ['6144', '--height', '3456', '--size', 'force'];
  if (!process.env.MAP) execFileSync('vips', ['thumbnail', resolve('../seeds/adventure/map.webp'), stretched, ...size]);
  return process.env.MAP ?? stretched;
}

const throttles = new WeakMap<Page, CDPSession>();

/** Gives the page one part in `rate` of the processor. */
export async function throttle(page: Page, rate: number) {
  throttles.set(page, throttles.get(page) ?? (await page.context().newCDPSession(page)));
  await throttles.get(page).send('Emulation.setCPUThrottlingRate', { rate });
}

/** Gives the page its share of a 20 Mbit/s link with 10 ms of delay. */
export async function shareLink(page: Page, phones: number) {
  const session = await page.context().newCDPSession(page);
  const share = 20e6 / 8 / phones;
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 10,
    downloadThroughput: share,
    uploadThroughput: share,
  });
}

/** A quarter of the processor and, with `phones`, a share of the link. */
export async function slow(page: Page, phones = 0) {
  await throttle(page, 4);
  if (phones) await shareLink(page, phones);
  return page;
}

/** Starts watching a page, and gives the way to learn the time of day of the first frame in which the expression held. */
export async function watch(page: Page, expression: string) {
  await page.evaluate(`window.held = (async () => {
    while (!(${expression})) await new Promise(requestAnimationFrame);
    return Date.now();
  })(); 0`);
  return () => page.evaluate<number>('held');
}
