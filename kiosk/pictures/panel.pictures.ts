import { Fingers } from '../e2e/support/fingers';
import { expect, test } from '../e2e/support/night';
import { addPlayer, button, peek, slideLid, takeCard, turnNeedle } from '../e2e/support/pov';
import { keep } from './keep';

test('the selector', async ({ night }) => {
  const panel = await night.panel();
  await expect(button(panel, 'POV')).toBeVisible();
  const fingers = await Fingers.on(panel);
  for (let i = 0; i < 5; i++)
    await fingers.down(i, { x: 640 + 400 * Math.sin(i * 1.26 + 0.5), y: 400 + 220 * Math.cos(i * 1.26 + 0.5) });
  await keep('selector', panel);
});

test('POV', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben']) await addPlayer(panel, name);
  await button(panel, 'Start as listed').tap();
  await takeCard(panel);
  const target = await peek(panel);
  await button(panel, 'I said it aloud').tap();
  await turnNeedle(panel, target + (target > 31 ? -2 : 2));
  await button(panel, 'Lock it in').tap();
  await slideLid(panel);
  await expect(button(panel, 'Next round')).toBeVisible();
  await keep('pov', panel);
});

test('a board game', async ({ night }) => {
  const panel = await night.panel();
  const tap = (name: string) => panel.getByRole('button', { name, exact: true }).last().tap();
  await tap('Board game');
  await tap('5 players');
  for (const [i, score] of ['23', '17', '31', '12', '27'].entries()) {
    const counter = panel.getByRole('region', { name: `Player ${i + 1}`, exact: true });
    await counter.getByRole('button', { name: 'Score:' }).tap();
    for (const key of [...score, 'Add']) await tap(key);
  }
  await panel.waitForTimeout(1000);
  await keep('boardgame', panel);
});
