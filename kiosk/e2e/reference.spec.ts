import { readFileSync } from 'node:fs';
import { clipped } from './support/layout';
import { expect, shot, test } from './support/night';
import { button, clickSpot, startTabletop, tab, token } from './support/tabletop';

const LAPTOP = { viewport: { width: 1366, height: 768 } };

test('twenty monsters of six kinds are placed with one search and one click for each kind', async ({ night }) => {
  const dm = await startTabletop(night, LAPTOP);
  const groups = [
    ['5 goblin w', 'Goblin Warrior 5'],
    ['4 wolf', 'Wolf 4'],
    ['4 zombies', 'Zombie 4'],
    ['3 bandit', 'Bandit 3'],
    ['2 ghoul', 'Ghoul 2'],
    ['2 imp', 'Imp 2'],
  ] as const;

  await tab(dm, 'Tokens');
  for (const [index, [typed, last]] of groups.entries()) {
    await dm.getByLabel('Search monsters').fill(typed);
    await expect(dm.getByText(`Click the map to place ${last.slice(0, -2)}.`)).toBeVisible();
    await clickSpot(dm, 3.5 + index * 4, 13.5);
    await expect(token(dm, last)).toBeVisible();
  }

  await expect(dm.getByRole('status', { name: 'Difficulty' })).toContainText('Easy: 400 XP');
  await dm.getByLabel('Search monsters').fill('dragon cr 17');
  await expect(button(dm, 'Read Adult Red Dragon')).toBeVisible();
  await shot(dm, 'reference-placed');
});

test('the DM copies a creature, mends a slip and keeps it', async ({ night }) => {
  const dm = await startTabletop(night, LAPTOP);
  await tab(dm, 'Tokens');
  await dm.getByLabel('Search monsters').fill('adult red');
  await button(dm, 'Read Adult Red Dragon').click();
  await button(dm, 'Copy and edit').click();
  const field = dm.getByLabel('Stat block text');
  const text = (await field.inputValue()).replace('Adult Red Dragon', 'Old Cinder');
  await field.fill(text.replace('AC 19\n', ''));
  await expect(dm.getByRole('alert')).toContainText('Old Cinder (line 1): It has no armour class');
  await expect(button(dm, 'Save monster')).toBeDisabled();
  await field.fill(text.replace('AC 19', 'AC 21'));
  await expect(dm.getByRole('region', { name: 'Preview' })).toContainText('AC 21');
  await shot(dm, 'reference-own');
  await button(dm, 'Save monster').dblclick();
  await dm.getByLabel('Search monsters').fill('cinder');
  await expect(button(dm, 'Forget Old Cinder')).toHaveCount(1);
  await expect(dm.getByText('Click the map to place Old Cinder.')).toBeVisible();
  await clickSpot(dm, 15, 13);
  await expect(token(dm, 'Old Cinder')).toBeVisible();
  await tab(dm, 'Creature');
  const name = dm.getByRole('region', { name: 'Selected token' }).getByRole('heading');
  await expect(name).toHaveText('Old Cinder');
  expect(await clipped(name)).toEqual([]);
});

test('one search finds rules, spells and creatures, and recovers from a failed load', async ({ night }) => {
  const dm = await startTabletop(night, LAPTOP);
  await tab(dm, 'Tokens');
  await dm.route('**/api/reference/spells', (route) => route.abort(), { times: 1 });
  await button(dm, 'Look up').click();
  await expect(dm.getByRole('alert')).toContainText('not answering');
  await button(dm, 'Close').click();
  await button(dm, 'Look up').click();
  await dm.setViewportSize({ width: 320, height: 640 });
  for (const [typed, shown] of [
    ['cover', '+2 to AC'],
    ['firebal', '8d6 fire'],
    ['lich', 'Paralyzing Touch'],
  ] as const) {
    await dm.getByLabel('Search the reference').fill(typed);
    await expect(dm.getByRole('list', { name: 'Results' })).toContainText(shown);
    await shot(dm, `reference-${typed}`);
  }
});

test('the DM is offered the corrections to what an older release placed, and can undo them', async ({ night }) => {
  const fixture = new URL('../../appliance/src/test/resources/stored/format-2.creatures.json', import.meta.url);
  const released = JSON.parse(readFileSync(fixture, 'utf8')) as Record<string, object>;
  const dm = await startTabletop(night, LAPTOP);
  const offer = dm.getByRole('region', { name: 'Corrected stat blocks' });
  await dm.route('**/api/reference/creatures/*', async (route) => {
    const today = (await (await route.fetch()).json()) as object;
    await route.fulfill({ json: { ...today, block: released[route.request().url().split('/').at(-1)!] } });
  });
  await tab(dm, 'Tokens');
  for (const [index, name] of ['Wolf', 'Knight', 'Mage'].entries()) {
    await dm.getByLabel('Search monsters').fill(name);
    await expect(dm.getByText(`Click the map to place ${name}.`)).toBeVisible();
    await clickSpot(dm, 7.5 + index * 4, 13.5);
    await expect(token(dm, name)).toBeVisible();
  }
  await dm.reload();

  await tab(dm, 'Tokens');
  await expect(offer).toContainText('3 stat blocks');
  await expect(offer).toContainText('Knight, Mage, Wolf');
  await shot(dm, 'reference-corrections');
  await button(dm, 'Update').click();
  await expect(dm.getByText('Updated 3 copies.')).toBeVisible();
  await expect(offer).toBeHidden();
  await token(dm, 'Mage').click();
  await tab(dm, 'Creature');
  await expect(dm.getByRole('article', { name: 'Stat block of Mage' })).toContainText('Cast at level 4, for 9d6.');
  await button(dm, 'Fireball: DC 14 DEX').scrollIntoViewIfNeeded();
  await shot(dm, 'reference-corrected');

  await tab(dm, 'Tokens');
  await button(dm, 'Undo').click();
  await expect(offer).toContainText('Knight, Mage, Wolf');
  await button(dm, 'Not now').click();
  await expect(offer).toBeHidden();
});
