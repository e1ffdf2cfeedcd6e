import type { Page } from '@playwright/test';
import { doubleTap } from './support/doubleTap';
import { centre, Fingers, tapAt } from './support/fingers';
import { expect, test } from './support/night';
import { addPlayer, banButton, button, needle, slideLid, turnNeedle, wedges } from './support/pov';

/** The actions that a page sends and wants answered, from now on. */
async function commandsOf(page: Page) {
  const sent = await page.evaluateHandle(() => {
    const actions: string[] = [];
    const note = (text: string) => {
      const { ref, action } = JSON.parse(text);
      if (ref) actions.push(action);
    };
    if (window.WebSocket) {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text: string) {
        note(text);
        send.call(this, text);
      };
    }
    const post = fetch;
    window.fetch = (address, options) => {
      if (address === '/events') String(options.body).trim().split('\n').forEach(note);
      return post(address, options);
    };
    return actions;
  });
  return () => sent.jsonValue();
}

const shows = (page: Page, name: string) => () => expect(button(page, name)).toBeVisible();
const offer = (page: Page) => page.getByRole('group', { name: 'Cards on offer' }).first();

test('double taps on the panel play a POV round with no extra effect', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben', 'Cy', 'Di']) await addPlayer(panel, name);
  const commands = await commandsOf(panel);
  await doubleTap(button(panel, 'Start as listed'), () => expect(offer(panel)).toBeVisible());
  await doubleTap(banButton(panel), shows(panel, 'Undo'));
  await doubleTap(offer(panel).getByRole('button').first(), shows(panel, 'I said it aloud'));
  await doubleTap(button(panel, 'I said it aloud'), shows(panel, 'Lock it in'));
  await doubleTap(button(panel, 'Lock it in'), shows(panel, 'Towards'));
  await doubleTap(button(panel, 'Towards'), () => expect(button(panel, 'Slide the lid open')).toBeEnabled());
  await slideLid(panel);
  await doubleTap(button(panel, 'Next round'), () => expect(offer(panel)).toBeVisible());
  await doubleTap(button(panel, 'Menu'), () => expect(panel.getByRole('heading', { name: 'Menu' })).toBeVisible());
  await expect(panel.getByRole('heading', { name: 'Menu' })).toBeVisible();
  expect(await commands()).toEqual([
    'start-pov',
    'ban-card',
    'choose-card',
    'give-clue',
    'lock-needle',
    'call-end',
    'open-lid',
    'next-pov-round',
  ]);
});

test('double taps on phones play a POV round with no extra effect', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  const [ana, ben] = [await night.seated('Ana'), await night.seated('Ben')];
  await button(panel, 'Start as listed').tap();
  const [anas, bens] = [await commandsOf(ana), await commandsOf(ben)];
  await doubleTap(offer(ana).getByRole('button').first(), shows(ana, 'I said it aloud'));
  await doubleTap(button(ana, 'I said it aloud'), () => expect(needle(ben)).toBeEnabled());
  await turnNeedle(ben, 20);
  await doubleTap(button(ben, 'Lock it in'), () => expect(button(ben, 'Slide the lid open')).toBeEnabled());
  await slideLid(ben);
  await doubleTap(button(ben, 'Next round'), shows(ben, 'Pass my turn'));
  await expect(offer(ben)).toBeVisible();
  expect(await anas()).toEqual(['choose-card', 'give-clue']);
  expect(await bens()).toEqual(['seat-needle', 'lock-needle', 'open-lid', 'next-pov-round']);
});

test('a control that stays as it was takes every tap, however quick', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  await button(panel, 'Add a player with no phone').tap();
  const key = panel.getByRole('button', { name: /^a$/i });
  await key.tap({ trial: true });
  const { x, y } = await centre(key);
  for (let taps = 0; taps < 4; taps++) await panel.touchscreen.tap(x, y);
  await expect(panel.getByRole('textbox')).toHaveValue('Aaaa');
});

test('a key that has only become enabled takes its tap', async ({ night }) => {
  const panel = await night.panel();
  const key = (name: string) => panel.getByRole('button', { name, exact: true }).last();
  for (const name of ['Board game', '2 players', 'Scoring', 'Categories']) await key(name).tap();
  for (const name of ['Birds', 'Eggs']) {
    await key('Add a category').tap();
    await panel.getByRole('textbox').fill(name);
    await key('Done').tap();
    await expect(panel.getByRole('textbox')).toHaveCount(0);
  }
  await key('Close').tap();
  await panel.getByRole('region', { name: 'Player 1' }).getByLabel('Score:').tap();
  await key('3').tap({ trial: true });
  const spots = await Promise.all(['3', 'Set', '4', 'Set'].map((name) => centre(key(name))));
  const session = await panel.context().newCDPSession(panel);
  // Towards the right of each key, so that the finger on 3 is close to Set.
  for (const { x, y } of spots) await tapAt(session, { x: x + 15, y }, Date.now() / 1000);
  await expect(key('Player 1, Birds: 3')).toBeVisible();
  await expect(key('Player 1, Eggs: 4')).toBeVisible();
});

test('a hold works straight after a tap', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben']) await addPlayer(panel, name);
  await button(panel, 'Start as listed').tap();
  await offer(panel).getByRole('button').first().tap();
  await button(panel, 'Hold to peek').tap();
  await (await Fingers.on(panel)).down(0, await centre(button(panel, 'Hold to peek')));
  await expect(button(panel, 'Hold to peek')).toHaveAttribute('aria-pressed', 'true');
  await expect(wedges(panel)).toBeVisible();
});
