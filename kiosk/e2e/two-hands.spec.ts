import type { Page } from '@playwright/test';
import { Fingers } from './support/fingers';
import { expect, test, type Night } from './support/night';
import { addPlayer, button, peek, slideLid, turnNeedle } from './support/pov';
import { settled, slowLink } from './support/slowLink';
import { playAs, startTabletop } from './support/tabletop';
import { TIMINGS, twoHands, type Timing } from './support/twoHands';

const [EARLY, LATE] = TIMINGS;
const STILL = { reducedMotion: 'reduce' } as const;
const named = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
const card = (page: Page) => page.getByRole('group', { name: 'Cards on offer' }).first().getByRole('button').first();
const slow = (...pages: Page[]) => Promise.all(pages.map((page) => slowLink(page)));

async function twoTables(night: Night) {
  const [panel, other] = [await night.panel(STILL), await night.panel(STILL)];
  const both = (timing: Timing, name: string | RegExp) => twoHands(timing, named(panel, name), named(other, name));
  return { panel, other, both };
}

test('two hands play Teams on the panel and two phones', async ({ night }) => {
  const panel = await night.panel(STILL);
  await button(panel, 'POV').tap();
  const [ana, ben] = [await night.seated('Ana', STILL), await night.seated('Ben', STILL)];
  for (const name of ['Cy', 'Di']) await addPlayer(panel, name);
  await button(panel, 'Start as listed').tap();
  await slow(panel, ana, ben);
  for (const [owner, rival, timing, scores] of [
    [ana, ben, LATE, ['Team A: 4', 'Team B: 1']],
    [ben, ana, EARLY, ['Team A: 4', 'Team B: 5']],
  ] as const) {
    await card(owner).tap();
    const target = await peek(owner);
    await button(owner, 'I said it aloud').tap();
    await turnNeedle(panel, target);
    await twoHands(timing, button(panel, 'Lock it in'), named(panel, 'Lock it in'));
    await twoHands(timing, button(rival, 'Towards'), button(panel, 'Towards'));
    await slideLid(panel);
    await twoHands(timing, button(panel, 'Next round'), button(rival, 'Next round'));
    for (const name of scores) await expect(rival.getByRole('group', { name })).toBeVisible();
  }
  await expect(panel.getByText('Cy, take a card').first()).toBeVisible();
});

test('two hands play Everyone, with a clue waiting behind each round', async ({ night }) => {
  const panel = await night.panel(STILL);
  await button(panel, 'POV').tap();
  const [ana, ben] = [await night.seated('Ana', STILL), await night.seated('Ben', STILL)];
  await button(panel, 'Everyone').tap();
  await button(panel, 'Start as listed').tap();
  const targets = [];
  for (const phone of [ana, ben]) {
    targets.push(await peek(phone));
    await button(phone, 'Type a clue').tap();
    await phone.getByRole('textbox').fill('Toast');
    await button(phone, 'Give it').tap();
  }
  await slow(panel, ana, ben);
  for (const [index, guesser, timing] of [
    [0, ben, LATE],
    [1, ana, EARLY],
  ] as const) {
    await turnNeedle(guesser, targets[index]);
    await twoHands(timing, button(guesser, 'Lock it in'), button(panel, 'Lock it in'));
    await slideLid(panel);
    await twoHands(timing, button(guesser, 'Next round'), button(panel, 'Next round'));
  }
  await expect(panel.getByRole('group', { name: 'Everyone: 8' }).first()).toBeVisible();
  await expect(panel.getByText('Everyone, write a clue').first()).toBeVisible();
});

test('two hands play Together and Free play on two table screens', async ({ night }) => {
  const { panel, other, both } = await twoTables(night);
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben']) await addPlayer(panel, name);
  await slow(panel, other);
  for (const [mode, timing, points] of [
    ['Together', LATE, 3],
    ['Free play', EARLY, 4],
  ] as const) {
    await both(timing, new RegExp(`^${mode}`));
    await both(timing, 'Start as listed');
    await twoHands(timing, card(panel), card(other));
    const target = await peek(panel);
    await both(timing, 'I said it aloud');
    await turnNeedle(panel, target);
    await both(timing, 'Lock it in');
    await slideLid(panel);
    await both(timing, 'Next round');
    await expect(other.getByText('Ben, take a card').first()).toBeVisible();
    await expect(other.getByRole('group', { name: `${mode}: ${points}` }).first()).toBeVisible();
    await button(panel, 'Skip or end').tap();
    await (await Fingers.on(panel)).hold(button(panel, 'End the game'), () => named(other, 'New game').waitFor());
    await both(timing, 'New game');
  }
  await expect(named(other, 'Start as listed')).toBeVisible();
});

test('two hands take a draw into a board game, and play it through a secret reveal', async ({ night }) => {
  const { panel, other, both } = await twoTables(night);
  const counter = (page: Page, number: number) => page.getByRole('region', { name: `Player ${number}` });
  const scores = () => Promise.all([1, 2, 3].map((n) => counter(other, n).getByLabel('Score:').textContent()));
  const plus = (page: Page, number: number) => counter(page, number).getByLabel('Add a point');
  await named(panel, 'Board game').waitFor();
  await slow(panel, other);
  const fingers = await Fingers.on(panel);
  await Promise.all([300, 640, 980].map((x, id) => fingers.down(id, { x, y: 620 })));
  await expect(panel.locator('.selector')).toHaveAttribute('data-phase', 'SELECTING');
  await fingers.upAll();
  await both(LATE, 'Board game');

  // Here both hands are meant to count.
  for (const timing of TIMINGS) await twoHands(timing, plus(panel, 1), plus(other, 1));
  await twoHands(EARLY, plus(panel, 2), plus(other, 2));
  await twoHands(LATE, counter(panel, 3).getByLabel('Take a point'), plus(other, 1));
  await named(panel, 'Clock').tap();
  await named(other, 'Clock').tap();
  const playing = () => other.getByRole('region').filter({ hasText: 'End turn' }).getAttribute('aria-label');
  const first = await playing();
  for (const timing of TIMINGS) {
    for (const name of [/End turn/, 'Skip this player', /End turn/]) await both(timing, name);
    expect(await playing()).toBe(first);
    await both(timing, 'Pause');
    await expect(named(other, 'Start')).toBeVisible();
  }
  await named(panel, 'Scores').tap();
  await named(other, 'Scores').tap();
  for (const timing of TIMINGS) {
    await plus(panel, 3).tap();
    await both(timing, 'Undo');
    await expect.poll(scores).toEqual(['5', '2', '−1']);
  }

  for (const name of ['Scoring', 'Make scores secret', 'Close']) await named(panel, name).tap();
  await both(LATE, 'End the game');
  await expect(other.getByText('Who has won?').first()).toBeVisible();
  for (const [timing, words] of [
    [LATE, 'is 3rd'],
    [EARLY, 'is 2nd'],
    [LATE, '1 wins'],
  ] as const) {
    await both(timing, 'Reveal');
    await expect(other.getByRole('heading', { name: words }).first()).toBeVisible();
  }
  await expect(other.getByText('with 5').first()).toBeVisible();
  await both(LATE, 'Play again');
  await expect(named(other, 'End the game')).toBeVisible();
});

test('two hands on Next Turn and End turn pass one turn', async ({ night }) => {
  const options = { ...STILL, hasTouch: true };
  const [dm, other] = [await startTabletop(night, options), await night.dm(options)];
  const phone = await playAs(night, 'Oren', STILL);
  const rows = dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem');
  const expectTurn = (place: number) => expect(rows.nth(place)).toHaveAttribute('aria-current', 'true');
  await slow(dm, other, phone);
  const both = (timing: Timing, name: string | RegExp) => twoHands(timing, named(dm, name), named(other, name));
  await both(LATE, 'Call for initiative');
  await both(LATE, /^Roll for \d waiting/);
  await dm.getByLabel('Initiative of Oren', { exact: true }).fill('50');
  await dm.keyboard.press('Enter');
  await expect(rows.first()).toContainText('Oren');
  await both(LATE, 'Next Turn');
  await expectTurn(0);
  for (const timing of TIMINGS) {
    await twoHands(timing, named(phone, 'End turn'), named(dm, 'Next Turn'));
    await expectTurn(1);
    await both(timing, 'Next Turn');
    await expectTurn(2);
    await both(timing, 'Previous turn');
    await expectTurn(1);
    await named(dm, 'Previous turn').click();
    await settled(dm, phone);
    await expectTurn(0);
  }
  await expect(dm.getByRole('heading', { name: 'Round 1' })).toBeVisible();
});
