import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './support/night';
import * as pov from './support/pov';
import { askFor, button, startTabletop, tab, token } from './support/tabletop';

const MARKUP = '<img src=x onerror=alert(1)>';

async function expectAccessible(...pages: Page[]) {
  for (const page of pages) {
    await page.bringToFront();
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

test('axe finds nothing on the four screens in each game, and a name stays text on all of them', async ({ night }) => {
  const still = { reducedMotion: 'reduce' } as const;
  const [panel, projector, dm, first] = [
    await night.panel(still),
    await night.projector(still),
    await night.dm(still),
    await night.phone(still),
  ];
  await expect(token(dm, 'Oren')).toBeVisible();
  await expectAccessible(panel, projector, first);

  await pov.button(panel, 'POV').tap();
  const phone = await night.seated(MARKUP, still);
  await pov.addPlayer(panel, 'Ben');
  await pov.button(panel, 'Start as listed').tap();
  await pov.takeCard(phone);
  for (const page of [panel, projector]) await expect(page.getByText(MARKUP).first()).toBeVisible();
  await expectAccessible(panel, projector, phone);

  await button(dm, 'Go live').click();
  await tab(dm, 'Party');
  await dm.getByLabel('Import').setInputFiles({
    name: 'players.json',
    mimeType: 'text/plain',
    buffer: Buffer.from(JSON.stringify([{ name: MARKUP, cls: MARKUP }])),
  });
  await button(dm, 'Replace the roster').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Add the party').click();
  await askFor(phone, '<img');
  for (const page of [panel, projector, dm, phone]) {
    await expect(page.getByRole('group', { name: 'Map' }).getByRole('img', { name: MARKUP })).toBeAttached();
    await expect(page.locator('img[src=x]')).toHaveCount(0);
  }
  await expectAccessible(panel, projector, phone, dm);
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  server.close();
  return port;
}

test('the player screen works in WebKit', async ({ night }) => {
  test.skip(process.platform !== 'linux', 'It uses WebKitGTK.');
  const dm = await startTabletop(night);
  const port = await freePort();
  const driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: night.daemon.folder, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const post = async (path: string, body: object) => {
    const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: 'POST',
      body: JSON.stringify(body),
    });
    return (await answer.json()).value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await post('', { capabilities: {} });
    const run = (script: string) => post(`/${sessionId}/execute/sync`, { script, args: [] });
    const press = (name: string) =>
      expect
        .poll(() =>
          run(`const found = [...document.querySelectorAll('button:enabled')].find((one) => (one.ariaLabel ?? one.innerText).trim() === '${name}');
            found?.click();
            return !!found;`),
        )
        .toBe(true);

    await post(`/${sessionId}/url`, { url: night.daemon.links.Players });
    await run(`window.failures = []; addEventListener('error', (event) => failures.push(event.message));`);
    for (const name of ['Login as Character', 'Enter Session', 'd20']) await press(name);
    await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('d20');
    const mapIsDrawn = `const canvas = document.querySelector('.map > canvas');
      return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some((value, at) => at % 4 === 0 && value > 90);`;
    await expect.poll(() => run(mapIsDrawn)).toBe(true);
    await dm.getByLabel('On the table').selectOption('pov');
    await expect.poll(() => run('return document.body.innerText')).toContain('needs two players');
    expect(await run('return failures')).toEqual([]);
  } finally {
    process.kill(-driver.pid);
  }
});
