import type { Page } from '@playwright/test';
import { expect, shot, test } from './support/night';
import { slowLink } from './support/slowLink';
import { button, playAs, startTabletop, tab, token } from './support/tabletop';

const openSheet = async (phone: Page, page: string) => {
  await phone.getByRole('button', { name: /hit points$/ }).tap();
  await phone.getByRole('tab', { name: page }).tap();
};

test('a sheet keeps every edit over a slow link, a dead link and a reload, and says what waits or was dropped', async ({
  night,
}) => {
  const dm = await startTabletop(night);
  const phone = await playAs(night, 'Brannoch');
  await openSheet(phone, 'Edit');
  const link = await slowLink(phone);

  const scores = { STR: '9', DEX: '17', CON: '11', INT: '14', WIS: '15', CHA: '13' };
  for (const [ability, score] of Object.entries(scores)) await phone.getByLabel(ability, { exact: true }).fill(score);
  const skills = ['Arcana', 'History', 'Nature', 'Stealth'];
  for (const skill of skills) await button(phone, skill).tap();
  const damage = phone.getByRole('group', { name: 'Longsword' }).getByLabel('Damage');
  await damage.fill('lots');
  await damage.blur();
  await expect(damage).toHaveValue('1d8-1');

  await link.cut();
  await button(phone, 'Religion').tap();
  await expect(button(phone, 'Religion')).toHaveClass(/waiting/);
  await shot(phone, 'waiting-skill');
  await phone.getByRole('tab', { name: 'Health' }).tap();
  await phone.getByLabel('Amount').fill('3');
  await button(phone, 'Damage').tap();
  await expect(phone.getByLabel('Amount')).toHaveAttribute('placeholder', /3…/);
  await button(phone, 'Spend a hit die').tap();
  await phone.getByRole('tab', { name: 'Notes' }).tap();
  await phone.getByLabel('Whisper to the DM').fill('I pocket the gem');
  await button(phone, 'Send').tap();
  await expect(phone.getByLabel('Whisper to the DM')).toHaveValue('');
  await expect(phone.getByText('Waiting: a change to the sheet, 3 damage, your roll, your whisper')).toBeVisible();
  await shot(phone, 'waiting-whisper');
  const items = phone.getByLabel('Items and coins');
  await items.fill(`${await items.inputValue()}\nA lamp`);
  await phone.getByRole('textbox', { name: 'Notes' }).fill('The priest lies');

  await tab(dm, 'Party');
  await button(dm, 'Sheet of Brannoch').click();
  await dm.getByRole('tab', { name: 'Notes' }).click();
  await dm.getByLabel('Items and coins').fill('Chain mail, shield, rope, 5 torches, 17 gold');
  await dm.getByRole('textbox', { name: 'Notes' }).focus();

  // Still in the field, and with nothing sent.
  await phone.reload();
  await expect(phone.getByText(/^Dropped: your roll\./)).toBeVisible();
  await shot(phone, 'dropped');
  await expect(dm.getByRole('textbox', { name: 'Notes' })).toHaveValue('The priest lies');
  await expect(dm.getByLabel('Items and coins')).toHaveValue('Chain mail, shield, rope, 5 torches, 17 gold\nA lamp');
  await dm.getByRole('tab', { name: 'Edit' }).click();
  for (const [ability, score] of Object.entries(scores))
    await expect(dm.getByLabel(ability, { exact: true })).toHaveValue(score);
  for (const skill of [...skills, 'Religion']) await expect(button(dm, skill)).toHaveAttribute('aria-pressed', 'true');
  await dm.keyboard.press('Escape');
  await expect(token(phone, 'Brannoch')).toBeVisible();
  await expect(phone.getByRole('button', { name: 'Brannoch: 19 of 22 hit points' })).toBeVisible();

  const log = dm.getByRole('region', { name: 'Player Rolls' });
  await expect(log.getByText('I pocket the gem')).toHaveCount(1);
  await shot(dm, 'unread-whisper');
  await button(dm, 'Mark as read').click();
  await expect(button(dm, 'Mark as read')).toBeHidden();

  await openSheet(phone, 'Notes');
  await phone.getByLabel('Whisper to the DM').fill('Never sent');
  await button(phone, 'Close').tap();
  await button(phone, 'Log Off').tap();
  expect(await phone.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Never sent');
});
