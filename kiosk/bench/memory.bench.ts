// What the box holds in memory: the daemon, and a browser each for the panel and the projector. It needs Linux.
import { readFileSync } from 'node:fs';
import { expect, test } from '../e2e/support/night';
import { button, startTabletop, tab, token } from '../e2e/support/tabletop';
import { largeMap, report } from './measure';

/** Shared pages count once, split among the processes that share them. */
function mebibytes(pid: number) {
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
}

test('the memory of the box', async ({ night, playwright, launchOptions }) => {
  const dm = await startTabletop(night);
  await dm.getByLabel('+ Map').setInputFiles(largeMap(night));
  await expect(button(dm, 'Go live')).toBeVisible({ timeout: 120_000 });
  await button(dm, 'Fog rectangle').click();
  await button(dm, 'Reveal all').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  await button(dm, 'Go live').click();
  await dm.close();

  const browsers = [];
  for (const [link, width, height] of [
    ['Table', 1280, 800],
    ['Projector', 1920, 1080],
  ] as const) {
    browsers.push(await playwright.chromium.launch(launchOptions));
    const page = await browsers.at(-1).newPage({ viewport: { width, height } });
    await page.goto(night.daemon.links[link]);
    await expect(token(page, 'Oren')).toBeVisible();
    await page.waitForTimeout(6000);
  }
  let total = mebibytes(night.daemon.process.pid);
  for (const browser of browsers) {
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    for (const { id } of processInfo) total += mebibytes(id);
  }
  report('The daemon and both browsers, on a large map', total, 'MiB');
  await Promise.all(browsers.map((browser) => browser.close()));
});
