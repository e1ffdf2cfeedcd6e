import type { Page } from '@playwright/test';
import { expect, shot, test } from './support/night';
import { banButton, button, takeCard } from './support/pov';

async function keys(panel: Page, ...names: string[]) {
  const keyboard = panel.getByRole('group', { name: 'Keyboard' });
  for (const name of names) await keyboard.getByRole('button', { name, exact: true }).tap();
}

test('the panel types accents and other scripts at the caret, and keeps what was typed', async ({ night }) => {
  const panel = await night.panel({ viewport: { width: 800, height: 480 } });
  const field = panel.getByRole('textbox');
  await button(panel, 'POV').tap();
  await button(panel, 'Add a player with no phone').tap();
  await keys(panel, 'J', 'o', 'o');
  const key = await panel.getByRole('button', { name: 'q', exact: true }).boundingBox();
  expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
  await shot(panel, 'keyboard-accents');
  await field.press('ArrowLeft');
  await keys(panel, 'x', 'Delete', 'a', 'ã');
  await expect(field).toHaveValue('João');

  await panel.touchscreen.tap(12, 240);
  await expect(field).toHaveValue('João');
  await button(panel, 'Close').tap();
  await button(panel, 'Add a player with no phone').tap();
  await button(panel, 'Done').tap();
  await expect(panel.getByText('João')).toBeVisible();

  await button(panel, 'Add a player with no phone').tap();
  await expect(field).toHaveValue('');
  await keys(panel, 'English');
  await shot(panel, 'keyboard-languages');
  await keys(panel, 'Русский', 'Я', 'н', 'Space', 'Shift', 'К');
  await expect(field).toHaveValue('Ян К');
  await button(panel, 'Turn to the next side').tap();
  await shot(panel, 'keyboard-turned');
});

test('a watcher joins with one tap, and an unsent clue outlasts a refresh', async ({ night }) => {
  const phone = await night.guest({ viewport: { width: 320, height: 568 } });
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  await expect(phone.getByText('Watching', { exact: true })).toBeVisible();
  await shot(phone, 'watcher');
  await button(phone, 'Join').tap();
  await phone.getByLabel('Your name').fill('Ana');
  await button(phone, 'Join the game').tap();
  await button(panel, 'Free').tap();
  await button(panel, 'Start as listed').tap();
  await takeCard(phone);
  await button(phone, 'Type a clue').tap();
  await phone.getByRole('textbox').fill('Cold toast');
  await phone.reload();
  await button(phone, 'Type a clue').tap();
  await button(phone, 'Give it').tap();
  await expect(panel.getByText('“Cold toast”').first()).toBeVisible();
});

test('a notice can be answered while a sheet is open', async ({ night }) => {
  const panel = await night.panel();
  await button(panel, 'POV').tap();
  for (const name of ['Ana', 'Ben']) await night.seated(name);
  await button(panel, 'Start as listed').tap();
  await banButton(panel).tap();
  await button(panel, 'Menu').tap();
  await expect(panel.getByRole('heading', { name: 'Menu' })).toBeVisible();
  await button(panel, 'Undo').tap();
  await expect.poll(() => night.traffic(panel).join()).toMatch(/"banned":\[\{.*"banned":\[\]/);
  await expect(panel.getByRole('heading', { name: 'Menu' })).toBeVisible();
});
