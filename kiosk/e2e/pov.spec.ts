import type { Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';
import { addPlayer, button, needle, peek, slideLid, takeCard, turnNeedle, wedges } from './support/pov';

const SMALL = { viewport: { width: 800, height: 480 } };

test('a Teams game is played to its end on the panel and four phones', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  const phones: Page[] = [];
  for (const name of ['Ana', 'Ben', 'Cy', 'Di']) phones.push(await night.seated(name));
  const [ana, ben, cy, di] = phones;
  const projector = await night.projector();
  const shots = async (name: string, phone: Page) => {
    for (const [screen, page] of Object.entries({ panel, projector, phone })) await shot(page, `pov-${name}-${screen}`);
  };
  await shots('setup', ana);
  await button(panel, 'Start as listed').tap();

  await shots('choose', ana);
  await takeCard(ana);
  const target = await peek(ana, () => shots('peek', ana));
  await button(ana, 'Type a clue').tap();
  await ana.getByRole('textbox').fill('<b>Cold</b> toast');
  await button(ana, 'Give it').tap();
  await expect(projector.getByText('“<b>Cold</b> toast”')).toBeVisible();
  for (const outsider of [ana, ben]) await expect(needle(outsider)).toBeDisabled();

  const near = target + (target > 31 ? -3 : 3);
  await turnNeedle(cy, near, async () => {
    await expect(needle(projector)).toHaveAttribute('aria-valuenow', String(near));
    await expect(panel.getByText('Cy has the needle')).toBeVisible();
    await expect(needle(panel)).toBeDisabled();
    await shots('guess', cy);
  });
  await button(cy, 'Lock it in').tap();
  await shots('call', ben);
  await ben
    .getByRole('button', { name: 'Towards' })
    .nth(target > 31 ? 1 : 0)
    .tap();
  await shots('reveal', di);
  for (const page of [panel, projector, ben, cy, di]) expect(night.traffic(page).join()).not.toMatch(/"target":\d/);
  await slideLid(panel, () => shot(panel, 'pov-sliding-panel'));
  await expect(di.getByText('3 points for Team A')).toBeVisible();
  await expect(projector.getByRole('group', { name: 'Team B: 2' })).toBeVisible();
  await expect(projector.getByText('“<b>Cold</b> toast”')).toBeVisible();
  await shots('scored', di);
  await button(di, 'Next round').tap();

  for (const [owner, guesser, next] of [
    [ben, di, 'Next round'],
    [cy, ana, 'Next round'],
    [di, panel, 'See the result'],
  ] as const) {
    await takeCard(owner);
    const notch = await peek(owner);
    await button(owner, 'I said it aloud').tap();
    await turnNeedle(guesser, notch);
    await button(guesser, 'Lock it in').tap();
    await button(panel, 'Towards').tap();
    await slideLid(guesser);
    await button(guesser, next).tap();
  }
  await expect(projector.getByRole('heading', { name: 'Team B wins' })).toBeVisible();
  await expect(ana.getByText('10 to 7')).toBeVisible();
  await expect(panel.getByRole('list', { name: 'Rounds' }).getByRole('listitem')).toHaveCount(4);
  await shots('end', ana);
});

test('a game needs no phone, and only the screen that holds the lid gets the target', async ({ night }) => {
  const panel = await night.panel(SMALL);
  await button(panel, 'POV').tap();
  await shot(panel, 'pov-empty-small');
  for (const name of ['Ana', 'Ben']) await addPlayer(panel, name);
  await button(panel, 'How to play').tap();
  await shot(panel, 'pov-rules-small');
  await button(panel, 'Close').tap();
  await button(panel, 'Start as listed').tap();
  await shot(panel, 'pov-choose-small');
  await takeCard(panel);

  const second = await night.panel(SMALL);
  await peek(panel, async () => {
    await expect(second.getByText('Ana is peeking').first()).toBeVisible();
    await shot(panel, 'pov-peek-small');
  });
  await expect(wedges(second)).toHaveCount(0);
  expect(night.traffic(second).join()).not.toMatch(/"target":\d/);
  await second.close();

  for (let card = 1; card <= 7; card++) {
    if (card > 1) await takeCard(panel);
    const target = await peek(panel);
    await button(panel, 'I said it aloud').tap();
    await turnNeedle(panel, target + (target > 31 ? -2 : 2));
    await button(panel, 'Lock it in').tap();
    await slideLid(panel);
    if (card === 7) {
      await expect(panel.getByText('That was the last card.')).toHaveCount(2);
      await shot(panel, 'pov-scored-small');
    }
    await button(panel, card < 7 ? 'Next round' : 'See the result').tap();
  }
  await expect(panel.getByRole('heading', { name: 'You win, with 21 points' })).toBeVisible();
  await shot(panel, 'pov-end-small');
});

test('a draw deals twelve players, the needle steps by key, and a restart keeps the round', async ({ night }) => {
  const panel = await night.panel(SMALL);
  await button(panel, 'POV').tap();
  for (const name of 'Ana Ben Cy Di Eve Flo Gus Hal Ida Jo Kit Maximiliana-Wolfeschlegelsteinhausen'.split(' '))
    await addPlayer(panel, name);
  await shot(panel, 'pov-twelve-small');
  const namesAtFirst = await panel.evaluateHandle(() => {
    const widths: number[] = [];
    new MutationObserver(() => {
      if (!widths.length) for (const name of document.querySelectorAll('.print .clip')) widths.push(name.clientWidth);
    }).observe(document.body, { subtree: true, childList: true });
    return widths;
  });
  await button(panel, 'Draw teams and start').tap();
  await expect(panel.getByRole('img', { name: 'Team B' })).toHaveCount(6);
  expect((await namesAtFirst.jsonValue()).filter((width) => width > 0)).toHaveLength(12);
  await shot(panel, 'pov-dealt-small');
  await button(panel, 'Done').tap();
  await takeCard(panel);
  await button(panel, 'Type a clue').tap();
  await panel.getByRole('textbox').fill('A lukewarm bowl of porridge on a wet Wednesday in Swindon');
  await button(panel, 'Give it').tap();

  await expect(needle(panel)).toBeEnabled();
  for (const key of ['End', 'ArrowRight', 'ArrowLeft', 'ArrowLeft']) await needle(panel).press(key);
  await expect(needle(panel)).toHaveAttribute('aria-valuenow', '60');
  await button(panel, 'Lock it in').tap();
  await expect(button(panel, 'Towards')).toBeVisible();
  await shot(panel, 'pov-call-small');
  await expect.poll(() => night.traffic(panel).at(-1)).toMatch(/"reply"|"beat"/);
  await night.daemon.kill();
  await night.daemon.start();
  await panel.reload();
  await expect(needle(panel)).toHaveAttribute('aria-valuenow', '60');
  await button(panel, 'Towards').tap();
  await slideLid(panel);
  await expect(button(panel, 'Next round')).toBeVisible();
  await shot(panel, 'pov-long-clue-small');
  await button(panel, 'Skip or end').tap();
  await (
    await Fingers.on(panel)
  ).hold(button(panel, 'End the game'), () => expect(button(panel, 'New game')).toBeVisible());
});

test('the DM imports a deck with a preview, and adds and bans cards', async ({ night }) => {
  const dm = await night.dm();
  await dm.getByRole('button', { name: 'Settings', exact: true }).click();
  await dm.getByRole('tab', { name: 'POV decks' }).click();
  await button(dm, 'Import a deck').click();
  await dm.getByRole('textbox', { name: 'Cards' }).fill('Soup\tSandwich\nLonely');
  await expect(dm.getByRole('alert')).toContainText('Line 2');
  const buffer = Buffer.from('Left;Right\r\nCafé crème;Thé glacé\r\n"Tiny; really";Énorme\r\n', 'latin1');
  await dm.getByLabel('Or a CSV, JSON or text file').setInputFiles({ name: 'Ours.csv', mimeType: 'text/csv', buffer });
  await expect(dm.getByRole('list', { name: 'Preview' })).toContainText('Café crème');
  await shot(dm, 'pov-import');
  await button(dm, 'Import 2 cards').click();

  await button(dm, 'Add a card').click();
  await dm.getByRole('textbox', { name: 'One end' }).fill('Soup');
  await button(dm, 'Next').click();
  await dm.getByRole('textbox', { name: 'From “Soup”' }).fill('Sandwich');
  await dm.keyboard.press('Enter');
  await expect(dm.getByRole('button', { name: /^Ours/ })).toContainText('3 of 3');
  await dm.getByRole('listitem').filter({ hasText: 'Énorme' }).getByRole('button').click();
  await expect(dm.getByRole('button', { name: /^Ours/ })).toContainText('2 of 2');
  await shot(dm, 'pov-decks');

  await button(dm, 'Import a deck').click();
  for (const open of [2, 1]) {
    await expect(dm.locator('dialog')).toHaveCount(open);
    await dm.keyboard.press('Escape');
  }
  await expect(dm.locator('dialog')).toHaveCount(0);
});

test('in Everyone, both phones write at once and the table guesses them in turn', async ({ night }) => {
  const panel = await night.panel(SMALL);
  await button(panel, 'POV').tap();
  const phones = [await night.seated('Ana'), await night.seated('Ben')];
  await button(panel, 'Everyone').tap();
  await shot(panel, 'pov-everyone-setup');
  await button(panel, 'Start as listed').tap();
  for (const [index, phone] of phones.entries()) {
    await peek(phone, () => shot(phone, 'pov-everyone-phone'));
    await shot(panel, 'pov-everyone-panel');
    await button(phone, 'Type a clue').tap();
    await phone.getByRole('textbox').fill(`Clue ${index}`);
    await button(phone, 'Give it').tap();
  }
  await expect(phones[1].getByText('“Clue 0”')).toBeVisible();
  await button(phones[1], 'Lock it in').tap();
  expect(night.traffic(panel).join()).not.toMatch(/"target":\d|Clue 1/);
  await slideLid(panel);
  await button(panel, 'Next round').tap();
  await expect(phones[0].getByText('“Clue 1”')).toBeVisible();
});
