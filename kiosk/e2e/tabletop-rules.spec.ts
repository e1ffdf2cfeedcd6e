import { expect, shot, test } from './support/night';
import { button, camera, clickSpot, playAs, reveal, spot, startTabletop, tab, token } from './support/tabletop';

test('a fight with a spellcasting boss and three phones, one on real dice', async ({ night }) => {
  // What a 1366x768 laptop leaves to the page.
  const dm = await startTabletop(night, { viewport: { width: 1366, height: 650 } });
  const small = { viewport: { width: 320, height: 568 } };
  const [fighter, wizard, cleric] = [
    await playAs(night, 'Brannoch', small),
    await playAs(night, 'Ysolde'),
    await playAs(night, 'Oren', small),
  ];
  const results = dm.getByRole('region', { name: /: / });
  const apply = button(dm, 'Apply');
  await reveal(dm, 9, 6.25, 20.75, 16.75);
  await tab(dm, 'Tokens');
  for (const [name, across, down] of [
    ['Mage', 8.5, 13.5],
    ['Bandit', 7.5, 12.5],
    ['Bandit', 7.5, 14.5],
    ['Wolf', 8.5, 12.5],
  ] as const) {
    await dm.getByRole('tabpanel', { name: 'Tokens' }).locator('input').first().fill('');
    await dm.getByRole('tabpanel', { name: 'Tokens' }).locator('input').first().fill(name);
    await expect(dm.getByText(`Click the map to place ${name}.`)).toBeVisible();
    await clickSpot(dm, across, down);
    await expect(token(dm, name)).toBeVisible();
  }
  await button(dm, 'Call for initiative').click();
  await dm.getByRole('button', { name: /^Roll \d+ in view/ }).click();
  await button(dm, 'Roll for 5 waiting').click();
  for (const [place, name] of ['Mage', 'Brannoch', 'Ysolde'].entries()) {
    await dm.getByLabel(`Initiative of ${name}`, { exact: true }).fill(String(50 - place));
    await dm.keyboard.press('Enter');
    await expect(dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem').nth(place)).toContainText(name);
  }
  await button(dm, 'Next Turn').click();
  await expect(fighter.getByText('You are next')).toBeVisible();

  const burst = dm.getByRole('button', { name: /^Arcane Burst: / });
  await expect(burst).toBeVisible();
  await shot(dm, 'rules-dm-stat-block');
  await expect(dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem').nth(11)).toBeInViewport({
    ratio: 0.9,
  });
  await burst.click();
  await token(dm, 'Kestrel').click();
  await apply.click();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText(
    /Mage's Arcane Burst (hits|misses) Kestrel/,
  );

  await dm.getByRole('button', { name: /^Fireball.*DC/ }).click();
  await expect(button(dm, 'Cast')).toBeVisible();
  await token(dm, 'Oren').click();
  await button(dm, 'Cast').click();
  await shot(cleric, 'rules-phone-save');
  await cleric.getByRole('button', { name: /^DEX save/ }).tap();
  await dm.getByRole('button', { name: /^Roll for [A-Z]/ }).click();
  await expect(apply).toBeVisible();
  await dm.getByLabel('Amount for Oren').fill('24');
  await dm.keyboard.press('Enter');
  await shot(dm, 'rules-dm-fireball');
  await apply.click();
  await expect(token(dm, 'Oren')).toHaveAccessibleName(/down/);
  await shot(cleric, 'rules-phone-down');
  await button(dm, 'Undo')
    .or(dm.getByRole('button', { name: /^Undo/ }))
    .first()
    .click();
  await button(dm, 'Apply none').click();
  await expect(results).toHaveCount(0);

  await button(fighter, 'More dice').tap();
  await button(fighter, 'I roll real dice').tap();
  await button(fighter, 'Close').tap();
  await dm.keyboard.press('n');
  await expect(fighter.getByText('Your turn')).toBeVisible();
  await camera(fighter);
  await token(fighter, 'Bandit').tap();
  await expect(fighter.getByText('Target: Bandit')).toBeVisible();
  await shot(fighter, 'rules-phone-turn');
  await button(fighter, 'Longsword').tap();
  await shot(fighter, 'rules-phone-real-dice');
  await button(fighter, '15').tap();
  await expect(fighter.getByText('your d8')).toBeVisible();
  await button(fighter, '4').tap();
  await expect(results).toContainText('20 vs AC 12');
  await apply.click();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText(
    "Brannoch's Longsword hits Bandit for 7",
  );
  await button(fighter, 'End turn').tap();

  await expect(wizard.getByText('Your turn')).toBeVisible();
  await button(wizard, 'Actions').tap();
  await wizard.getByRole('button', { name: /^Shatter/ }).tap();
  await expect(button(wizard, 'Cast')).toBeVisible();
  const { x, y } = await spot(wizard, 8.9, 13.5);
  await wizard.touchscreen.tap(x, y);
  await shot(wizard, 'rules-phone-aim');
  await button(wizard, 'Cast').tap();
  await expect(results).toContainText('Wolf');
  await apply.click();
  await expect(results).toHaveCount(0);
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText(/Ysolde's Shatter/);

  await token(dm, 'Oren').click({ button: 'right' });
  await shot(dm, 'rules-dm-menu');
  await dm.getByRole('menuitem', { name: 'Ask for a roll' }).click();
  await dm.getByRole('dialog').getByLabel('Roll').selectOption('skill:INSIGHT');
  await button(dm, 'Ask').click();
  await cleric.getByRole('button', { name: 'Insight check +5' }).tap();
  await apply.click();

  await cleric.getByRole('button', { name: /^Oren: / }).tap();
  await cleric.getByLabel('Amount').fill('9');
  await button(cleric, 'Damage').tap();
  for (const page of ['Health', 'Actions', 'Skills', 'Edit', 'Notes']) {
    await cleric.getByRole('tab', { name: page }).tap();
    await shot(cleric, `rules-sheet-${page}`);
  }
  await cleric.getByLabel('Whisper to the DM').fill('<b>I pocket the gem</b>');
  await button(cleric, 'Send').tap();
  await expect(dm.getByRole('region', { name: 'Player Rolls' })).toContainText(
    'Oren whispers: <b>I pocket the gem</b>',
  );
  await cleric.getByRole('tab', { name: 'Edit' }).tap();
  await cleric.getByLabel('Add a spell').fill('spiritual w');
  await expect(cleric.getByRole('button', { name: /^Spiritual Weapon/ })).toBeInViewport();
  await cleric.getByLabel('Add a spell').press('Enter');
  await expect(button(cleric, 'Remove Spiritual Weapon')).toBeVisible();
  await button(cleric, 'Close').tap();

  await tab(dm, 'Party');
  await button(dm, 'Short rest').click();
  await button(cleric, 'Spend a hit die').tap();
  await expect(cleric.getByText('2 hit dice')).toBeVisible();
  await shot(dm, 'rules-dm-party');
  for (const phone of [fighter, wizard, cleric])
    expect(night.traffic(phone).join()).not.toMatch(/Arcane Burst|Fireball|stat-block|result\/|"dc"/);
  expect(night.traffic(wizard).join()).not.toMatch(/pocket the gem|Second Wind/);
});
