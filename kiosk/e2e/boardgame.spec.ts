import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { clipped, expectApart } from './support/layout';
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

test('a sheet adds up on a small panel, is shown whole at the end, and its tie is broken', async ({ night }) => {
  const panel = await night.panel({ viewport: { width: 800, height: 480 }, reducedMotion: 'reduce' });
  const line = 'Longest continuous route';
  await tap(panel, 'Board game', '5 players', 'Scoring', /^Start from/, '2', '0', 'Set', /^Goal/, '0', 'Set', 'Close');
  await score(counter(panel, 'Player 2')).tap();
  await tap(panel, '2', '0', 'Take');
  await expect(panel.getByRole('heading', { name: '2 is down to 0' }).first()).toBeVisible();
  await shot(panel, 'boardgame-life');
  await tap(panel, 'Undo', 'Scoring', 'Categories', 'Add a category');
  await panel.getByRole('textbox').fill(line);
  await tap(panel, 'Done', 'Make scores secret', 'Close');
  const phone = await night.seated('Ann', { reducedMotion: 'reduce' });
  await tap(phone, 'Player 3');

  const keypads = panel.getByRole('group', { name: /'s keypad/ });
  for (const name of ['Player 1', 'Player 5']) await score(counter(panel, name)).tap();
  await expect(keypads).toHaveCount(2);
  await expectApart({ keypads });
  expect(await clipped(panel.getByText(line))).toEqual([]);
  await shot(panel, 'boardgame-keypads');
  for (const left of [1, 0]) {
    await tap(keypads.first(), '7', 'Set');
    await expect(keypads).toHaveCount(left);
  }

  await tap(panel, 'Game', 'End the game', 'Reveal', 'Reveal', 'Tie-break');
  await shot(panel, 'boardgame-ties');
  await tap(panel.getByRole('dialog'), 'Player 5');
  await expect(phone.getByRole('heading', { name: '5 wins' })).toBeVisible();
  await shot(panel, 'boardgame-won');
  await tap(panel, 'Sheet');
  for (const [name, page] of Object.entries({ panel, phone, wall: await night.projector() })) {
    await expect(page.getByRole('row', { name: 'Start 20 20 20 20 20' })).toBeVisible();
    await expect(button(page, `Player 1, ${line}: 7`)).toBeVisible();
    await expect(page.getByRole('row', { name: 'Total 27 20 20 20 27' })).toBeVisible();
    await shot(page, `boardgame-final-${name}`);
  }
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
