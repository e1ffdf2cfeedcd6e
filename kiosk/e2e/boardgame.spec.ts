import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expectApart } from './support/layout';
import { expect, shot, test } from './support/night';
import { startTabletop } from './support/tabletop';

const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).last();
const counter = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const score = (scope: Locator) => scope.getByRole('button', { name: 'Score:' });

async function tap(scope: Page | Locator, ...names: (string | RegExp)[]) {
  for (const name of names) await button(scope, name).tap();
}

test('a draw starts a game with one tap, and several hands score, pass the turn and throw', async ({ night }) => {
  const panel = await night.panel();
  const fingers = await Fingers.on(panel);
  await expect(button(panel, 'Board game')).toBeVisible();
  await shot(panel, 'boardgame-idle');
  const spots = [
    [400, 650],
    [150, 400],
    [640, 130],
    [1130, 400],
    [880, 650],
  ];
  await Promise.all(spots.map(([x, y], id) => fingers.down(id, { x, y })));
  await expect(panel.locator('.selector')).toHaveAttribute('data-phase', 'SELECTING');
  await fingers.upAll();
  await tap(panel, 'Board game');
  await expect(panel.getByRole('region')).toHaveCount(5);

  const [one, two] = [counter(panel, 'Player 1'), counter(panel, 'Player 2')];
  await fingers.press(0, button(one, 'Add a point'));
  await fingers.press(1, button(two, 'Take a point'));
  await expect(score(one)).toHaveText(/\d\d/);
  await expect(score(two)).toHaveText(/−\d\d/);
  await fingers.upAll();
  await score(counter(panel, 'Player 3')).tap();
  await tap(panel, '2', '7');
  await shot(panel, 'boardgame-keypad');
  await tap(panel, 'Add');
  await expect(score(counter(panel, 'Player 3'))).toHaveText('27');
  await shot(panel, 'boardgame-scores');
  await tap(panel, 'Undo');
  await expect(score(counter(panel, 'Player 3'))).toHaveText('0');

  // With no link to answer it, a tap must show by itself.
  const mend = await night.cut(panel);
  await button(counter(panel, 'Player 3'), 'Add a point').dispatchEvent('pointerdown');
  await expect(score(counter(panel, 'Player 3'))).not.toHaveText('0');
  await button(counter(panel, 'Player 3'), 'Add a point').dispatchEvent('pointerup');
  await mend();
  await expect(panel.getByText('Reconnecting')).toHaveCount(0);

  await tap(panel, 'Clock', 'Timing', 'Count down', 'Close', /End turn/);
  await expect(panel.getByRole('timer')).toBeAttached();
  await expect(panel.getByRole('img', { name: /Clock: 0:[0-5]/ })).toBeVisible();
  await shot(panel, 'boardgame-clock');

  await tap(panel, 'Dice', 'Throw');
  await expect(panel.getByRole('status', { name: 'Result' }).first()).toHaveText(/\d/);
  const [held, other] = await panel.getByRole('button', { name: /^d6/ }).all();
  await held.tap();
  await expect(held).toHaveAttribute('aria-pressed', 'true');
  const [face, lay] = [await held.getAttribute('aria-label'), await other.getAttribute('style')];
  await fingers.drag({ x: 640, y: 590 }, { x: 700, y: 220 });
  await expect(other).not.toHaveAttribute('style', lay);
  await expect(held).toHaveAttribute('aria-label', face);
  await expect(panel.getByRole('status', { name: 'Result' }).first()).toHaveText(/\d/);
  await shot(panel, 'boardgame-dice');
});

test('a secret score stays on its phone, is revealed last place first, and exports as text', async ({ night }) => {
  const panel = await night.panel({ viewport: { width: 800, height: 480 }, reducedMotion: 'reduce' });
  await tap(panel, 'Board game', '10 players');
  await expect(panel.getByRole('region')).toHaveCount(10);
  await expectApart({
    counter: panel.getByRole('region'),
    tools: panel.getByRole('navigation'),
    menu: panel.getByRole('button', { name: 'Menu' }),
  });
  await tap(panel, 'Scoring', 'Make scores secret', 'Close');
  const phone = await night.seated('=1+1', { reducedMotion: 'reduce' });
  await tap(phone, 'Player 2');
  await score(counter(phone, '=1+1')).tap();
  await tap(phone, '8', '6', '4', '2', '9', '7', 'Add');
  await expect(score(counter(phone, '=1+1'))).toHaveText('864297');
  for (const page of [panel, phone]) expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await tap(panel, 'End the game', 'Reveal');
  await expect(panel.getByText('9 are 2nd').first()).toBeVisible();
  expect(night.traffic(panel).join()).not.toContain('864297');
  await shot(panel, 'boardgame-reveal');
  await tap(panel, 'Reveal');
  await expect(phone.getByText('=1+1 wins')).toBeVisible();
  await tap(phone, 'Results');
  const [download] = await Promise.all([phone.waitForEvent('download'), tap(phone, 'Export as CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`1,"'=1+1","",864297,0`);
});

test("the tabletop's panel has the same tray, and the DM's log hears its throws", async ({ night }) => {
  const dm = await startTabletop(night);
  const panel = await night.panel();
  await panel.getByRole('button', { name: 'Dice tray' }).first().tap();
  await tap(panel, 'Throw');
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText('The table');
  await expect(panel.getByRole('status', { name: 'Result' }).first()).toHaveText(/\d/);
  await shot(panel, 'boardgame-tabletop-tray');
});
