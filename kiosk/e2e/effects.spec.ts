import type { Page } from '@playwright/test';
import { expect, shot, test, type Night } from './support/night';
import {
  button,
  camera,
  clickSpot,
  mouseDrag,
  playAs,
  reveal,
  spot,
  startTabletop,
  tab,
  token,
  tokenCentre,
} from './support/tabletop';

const card = (dm: Page, name: string) => dm.getByRole('region', { name });
const effects = (page: Page) => page.getByRole('list', { name: 'Effects' });

/** The starter party, with a bandit and another foe in front of it. */
async function meetFoes(night: Night, second = 'Wolf') {
  const dm = await startTabletop(night);
  await reveal(dm, 9, 6.25, 20.75, 16.75);
  await tab(dm, 'Tokens');
  for (const [name, down] of [
    ['Bandit', 12.5],
    [second, 14.5],
  ] as const) {
    await dm.getByRole('tabpanel', { name: 'Tokens' }).locator('input').first().fill(name);
    await expect(dm.getByText(`Click the map to place ${name}.`)).toBeVisible();
    await clickSpot(dm, 7.5, down);
    await expect(token(dm, name)).toBeVisible();
  }
  return dm;
}

async function openSheet(phone: Page, page: string) {
  await phone.getByRole('button', { name: / hit points$/ }).tap();
  await phone.getByRole('tab', { name: page }).tap();
}

async function learn(phone: Page, ...spells: string[]) {
  await openSheet(phone, 'Edit');
  for (const spell of spells) {
    await phone.getByLabel('Add a spell').fill(spell);
    await phone.getByRole('button', { name: new RegExp(`^${spell} Level`) }).tap();
  }
  await button(phone, 'Close').tap();
}

async function takeUp(phone: Page, spell: string, ...targets: string[]) {
  await openSheet(phone, 'Actions');
  await phone.getByRole('button', { name: new RegExp(`^${spell}`) }).tap();
  for (const target of targets) {
    await camera(phone);
    await token(phone, target).tap();
  }
}

async function showFace(page: Page, sides: number, face: number) {
  await page
    .getByRole('dialog', { name: new RegExp(`d${sides}$`) })
    .getByRole('button', { name: String(face), exact: true })
    .click();
}

test('Bless joins a save, darts go where they are aimed, and Shield turns a hit', async ({ night }) => {
  const dm = await meetFoes(night);
  const [wizard, cleric] = [await playAs(night, 'Ysolde'), await playAs(night, 'Oren')];

  await takeUp(cleric, 'Bless', 'Oren', 'Ysolde');
  await button(cleric, 'Cast').tap();
  await button(dm, 'Apply').click();
  await expect(token(dm, 'Ysolde')).toHaveAccessibleName(/Bless/);
  await openSheet(cleric, 'Health');
  await expect(effects(cleric)).toContainText('from Oren · 10 rounds left');
  await expect(effects(cleric)).toContainText('+1d4 to attacks and saves.');
  await shot(cleric, 'effects-phone-list');

  await token(dm, 'Ysolde').click({ button: 'right' });
  await dm.getByRole('menuitem', { name: 'Ask for a roll' }).click();
  await button(dm, 'Ask').click();
  await button(wizard, 'DEX save +2 +1d4').tap();
  await expect(card(dm, 'DEX save')).toContainText('+1d4 Bless');
  await button(dm, 'Apply').click();
  await button(cleric, 'Let go').tap();
  await expect(token(dm, 'Ysolde')).not.toHaveAccessibleName(/Bless/);

  await takeUp(wizard, 'Magic Missile', 'Bandit', 'Wolf', 'Bandit');
  await expect(wizard.getByText('Bandit ×2, Wolf')).toBeVisible();
  await shot(wizard, 'effects-phone-darts');
  await button(wizard, 'Cast').tap();
  await expect(card(dm, 'Ysolde: Magic Missile')).toHaveCount(2);
  for (const name of ['Bandit', 'Wolf'])
    await card(dm, 'Magic Missile').filter({ hasText: name }).getByRole('button', { name: 'Dismiss' }).click();

  await button(dm, 'I roll real dice').click();
  await token(dm, 'Bandit').click();
  await tab(dm, 'Creature');
  await dm.getByRole('button', { name: /^Scimitar: / }).click();
  await token(dm, 'Ysolde').click();
  await showFace(dm, 20, 12);
  await showFace(dm, 6, 3);
  const blow = card(dm, 'Bandit: Scimitar');
  await expect(blow).toContainText('Ysolde may use Shield');
  await expect(blow).toContainText('Out of reach');
  await shot(dm, 'effects-dm-offer');
  await shot(wizard, 'effects-phone-offer');
  await button(wizard, 'Use Shield').tap();
  await expect(blow).toContainText(/AC \d+: .*Shield/);
  await expect(button(dm, 'Miss')).toBeVisible();
  await shot(dm, 'effects-dm-reasons');
  await button(dm, 'Apply').click();

  await openSheet(wizard, 'Health');
  await expect(wizard.getByText('AC 17 with effects')).toBeVisible();
  await button(wizard, 'End Shield').tap();
  await expect(effects(wizard)).toBeHidden();
  await wizard.getByRole('tab', { name: 'Actions' }).tap();
  const never = wizard.getByRole('group', { name: 'Shield' }).getByRole('button', { name: 'Never' });
  await never.tap();
  await expect(never).toHaveAttribute('aria-pressed', 'true');
  await shot(wizard, 'effects-phone-habits');
  expect(night.traffic(wizard).join()).not.toMatch(/Scimitar|result\//);
});

test('the DM makes up an effect, changes a form, rolls real initiative and stabilises', async ({ night }) => {
  const dm = await meetFoes(night);
  await token(dm, 'Bandit').click();
  await tab(dm, 'Creature');
  await button(dm, 'Add an effect').click();
  await dm.getByLabel('Add a part').selectOption('Armour class');
  await dm.getByLabel('Rounds').fill('3');
  await shot(dm, 'effects-dm-make-up');
  await button(dm, 'Add').click();
  await expect(effects(dm)).toContainText('3 rounds left');
  await expect(dm.getByText('AC 14 with effects')).toBeVisible();

  await button(dm, 'Add an effect').click();
  await dm.getByLabel('Spell, or a name').fill('ha');
  await shot(dm, 'effects-dm-spells');
  await dm.getByRole('button', { name: /^Haste/ }).click();
  await button(dm, 'Add').click();
  await expect(effects(dm)).toContainText('Haste');

  await button(dm, 'Change form').click();
  await shot(dm, 'effects-dm-forms');
  await dm.getByLabel('Find a form').fill('brown bear');
  await dm
    .getByRole('dialog')
    .getByRole('button', { name: /Brown Bear/ })
    .click();
  await expect(dm.getByRole('article', { name: 'Stat block of Brown Bear' })).toBeVisible();
  await shot(dm, 'effects-dm-creature');
  await button(dm, 'End Transformed').click();
  await expect(dm.getByRole('article', { name: 'Stat block of Bandit' })).toBeVisible();

  await button(dm, 'I roll real dice').click();
  await button(dm, 'In the fight').click();
  await expect(dm.getByRole('dialog')).toContainText('For Bandit');
  await shot(dm, 'effects-dm-face-pad');
  await showFace(dm, 20, 15);
  await expect(dm.getByLabel('Initiative of Bandit')).toHaveValue('16');

  await token(dm, 'Oren').click();
  await dm.getByLabel('Amount').fill('30');
  await button(dm, 'Damage').click();
  await button(dm, 'Stabilise').click();
  await expect(dm.getByText('Stable', { exact: true })).toBeVisible();
});

test('a player writes a spell, moves a mark for nothing, and is offered an opportunity attack', async ({ night }) => {
  const dm = await meetFoes(night);
  const ranger = await playAs(night, 'Kestrel');

  await takeUp(ranger, 'Hunter.s Mark', 'Bandit');
  await button(ranger, 'Cast').tap();
  await button(dm, 'Apply').click();
  await token(dm, 'Bandit').click();
  await button(dm, 'Dead').click();
  await takeUp(ranger, 'Hunter.s Mark Again', 'Wolf');
  await button(ranger, 'Again').tap();
  await button(dm, 'Apply').click();
  await expect(token(dm, 'Wolf')).toHaveAccessibleName(/Mark/);
  await expect(token(dm, 'Bandit')).not.toHaveAccessibleName(/Mark/);
  await button(dm, 'Dead').click();

  await openSheet(ranger, 'Edit');
  await button(ranger, 'Write a spell of your own').tap();
  const form = ranger.getByRole('dialog', { name: 'A spell of your own' });
  await form.getByLabel('Name').fill('Briar Snare');
  await form.getByRole('button', { name: 'Save', exact: true }).tap();
  await form.getByLabel('Dice').fill('1d4');
  await form.getByLabel('Condition').selectOption('Restrained');
  await form.getByLabel('Rounds').fill('2');
  await form.getByLabel('Left to the DM').fill('It smells of roses.');
  await shot(ranger, 'effects-phone-home-made');
  await button(ranger, 'Add to the sheet').tap();
  await ranger.getByRole('tab', { name: 'Actions' }).tap();
  await expect(ranger.getByText('Level 1 slots: 2/3')).toBeVisible();
  await shot(ranger, 'effects-phone-actions');
  await ranger.getByRole('button', { name: /^Briar Snare Home-made/ }).tap();
  await camera(ranger);
  await token(ranger, 'Wolf').tap();
  await button(ranger, 'Cast').tap();
  const snare = card(dm, 'Kestrel: Briar Snare');
  await expect(snare).toContainText('home-made');
  await expect(snare).toContainText('Left to the DM: It smells of roses.');
  await shot(dm, 'effects-dm-home-made');
  await snare.getByRole('button', { name: 'Dismiss' }).click();

  await mouseDrag(dm, await tokenCentre(dm, 'Bandit'), await spot(dm, 6.5, 12.5));
  await token(dm, 'Bandit').click();
  await button(dm, 'In the fight').click();
  await button(dm, 'Next Turn').click();
  await expect(dm.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await mouseDrag(dm, await tokenCentre(dm, 'Bandit'), await spot(dm, 8.5, 12.5));
  await expect(card(dm, 'Bandit moves out of reach')).toContainText('Kestrel may use');
  await expect(ranger.getByText('A foe leaves your reach.')).toBeVisible();
  await shot(dm, 'effects-dm-opening');
  await ranger.getByRole('button', { name: /^Use / }).tap();
  await expect(card(dm, 'Kestrel: ')).toContainText('vs AC');
});

test('choices and types are picked in hand, and the box waits for the DM’s real saves and recharges', async ({
  night,
}) => {
  const dm = await meetFoes(night, 'Giant Spider');
  const wizard = await playAs(night, 'Ysolde', { viewport: { width: 320, height: 568 } });
  await button(dm, 'I roll real dice').click();
  await learn(wizard, 'Chromatic Orb', 'Blindness/Deafness');

  await takeUp(wizard, 'Chromatic Orb', 'Bandit');
  await button(wizard, 'Cold').tap();
  await shot(wizard, 'effects-phone-types');
  await button(wizard, 'Cast').tap();
  await expect(card(dm, 'Ysolde: Chromatic Orb')).toContainText(/\d+ cold/);
  await button(dm, 'Dismiss').click();

  await takeUp(wizard, 'Blindness', 'Bandit', 'Giant Spider');
  await button(wizard, 'Deafen').tap();
  await button(wizard, 'Cast').tap();
  await expect(wizard.getByText(/targets|at most/)).toBeVisible();
  await shot(wizard, 'effects-phone-choices');
  await camera(wizard);
  await token(wizard, 'Giant Spider').tap();
  await button(wizard, 'Cast').tap();
  await button(dm, 'Roll for Bandit').click();
  await showFace(dm, 20, 2);
  await button(dm, 'Apply').click();
  await expect(token(dm, 'Bandit')).toHaveAccessibleName(/Deafened/);

  await token(dm, 'Giant Spider').click();
  await tab(dm, 'Creature');
  await dm.getByRole('button', { name: /^Web: / }).click();
  await token(dm, 'Oren').click();
  await button(dm, 'Use').click();
  await button(dm, 'Dismiss').click();
  for (const [name, face] of [
    ['Bandit', 20],
    ['Giant Spider', 1],
  ] as const) {
    await token(dm, name).click();
    await button(dm, 'In the fight').click();
    await showFace(dm, 20, face);
  }
  await button(dm, 'Next Turn').click();
  await button(dm, 'Next Turn').click();
  await expect(card(dm, 'Giant Spider: Web')).toContainText('It recharges on 5–6.');
  await shot(dm, 'effects-dm-waiting');
  await button(dm, 'Roll the d6').click();
  await showFace(dm, 6, 5);
  await expect(card(dm, 'Giant Spider: Web')).toBeHidden();
  await card(dm, 'Bandit tries to end Blindness').getByRole('button', { name: 'Roll for Bandit' }).click();
  await showFace(dm, 20, 19);
  await button(dm, 'Apply').click();
  await expect(token(dm, 'Bandit')).not.toHaveAccessibleName(/Deafened/);
});

test('a smite joins a hit, a grappled player escapes, and the dying save once a turn', async ({ night }) => {
  const dm = await meetFoes(night, 'Crocodile');
  const cleric = await playAs(night, 'Oren');
  await learn(cleric, 'Divine Smite', 'Gust of Wind');

  await takeUp(cleric, 'Mace', 'Bandit');
  await button(cleric, 'Always').tap();
  await expect(card(dm, 'Oren: Mace')).toContainText('Oren adds Divine Smite');
  await expect(card(dm, 'Oren: Mace')).toContainText('radiant');
  await button(dm, 'Dismiss').click();

  await takeUp(cleric, 'Gust of Wind', 'Tamsin');
  await button(cleric, 'Cast').tap();
  await expect(dm.getByText('60 ft wide line')).toBeVisible();
  await shot(dm, 'effects-dm-wide-line');
  await button(dm, 'Dismiss').click();

  await button(dm, 'I roll real dice').click();
  await token(dm, 'Crocodile').click();
  await tab(dm, 'Creature');
  await dm.getByRole('button', { name: /^Bite: / }).click();
  await token(dm, 'Oren').click();
  await showFace(dm, 20, 19);
  await showFace(dm, 8, 1);
  await button(dm, 'Apply').click();
  await card(dm, 'Gust of Wind').getByRole('button', { name: 'Dismiss' }).click();
  await openSheet(cleric, 'Health');
  await expect(effects(cleric)).toContainText('Grappled');
  await shot(cleric, 'effects-phone-escape');
  await button(cleric, 'Escape').tap();
  await expect(cleric.getByRole('button', { name: /^(Athletics|Acrobatics) check/ })).toBeVisible();
  await button(dm, 'Roll for Oren').click();
  await showFace(dm, 20, 19);
  await button(dm, 'Apply').click();
  await expect(token(dm, 'Oren')).not.toHaveAccessibleName(/Grappled/);

  await token(dm, 'Oren').click();
  await button(dm, 'In the fight').click();
  await showFace(dm, 20, 10);
  await dm.getByLabel('Amount').fill('30');
  await button(dm, 'Damage').click();
  await button(dm, 'Next Turn').click();
  await button(cleric, 'More dice').tap();
  await button(cleric, 'I roll real dice').tap();
  await button(cleric, 'Close').tap();
  await button(cleric, 'Roll a death save').tap();
  await showFace(cleric, 20, 12);
  await expect(cleric.getByRole('img', { name: 'Death saves: 1 passed, 0 failed' })).toBeVisible();
  await expect(button(cleric, 'Roll a death save')).toBeHidden();
});
