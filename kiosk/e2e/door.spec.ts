import { becomeBox } from './support/box';
import { Fingers } from './support/fingers';
import { expect, shot, test } from './support/night';

test('the first DM is approved on the panel, sets a PIN, and stays in across a restart', async ({ night }) => {
  const panel = await night.panel();
  const link = night.daemon.links.DM.split('#')[0];
  const dm = await night.open(link, {});
  await dm.getByRole('button', { name: 'Be the DM' }).click();
  await expect(panel.getByRole('dialog')).toContainText(await dm.getByLabel('Code').innerText());
  await shot(panel, 'panel-knock');
  await panel.getByRole('button', { name: 'Approve' }).tap();
  await dm.getByLabel('New PIN').fill('2468');
  await shot(dm, 'dm-pin');
  await dm.getByRole('button', { name: 'Set PIN' }).click();
  await expect(dm.getByLabel('On the table')).toBeVisible();

  await night.daemon.kill();
  await expect(dm.getByText('Reconnecting')).toBeVisible();
  await night.daemon.start();
  await dm.reload();
  await expect(dm.getByLabel('On the table')).toBeVisible();

  const second = await night.open(link, {});
  await second.getByLabel('PIN').fill('1111');
  await second.keyboard.press('Enter');
  await expect(second.getByRole('alert')).toHaveText('That is not the PIN.');
  await second.getByLabel('PIN').fill('2468');
  await second.keyboard.press('Enter');
  await expect(second.getByLabel('On the table')).toBeVisible();
});

test('a browser waits for the first DM’s PIN, and a box never tells it to run a command', async ({ night }) => {
  await becomeBox(night);
  const panel = await night.panel();
  await panel.getByRole('button', { name: 'Germany' }).tap();
  const link = night.daemon.links.DM.split('#')[0];
  const [first, second] = [
    await night.open(link, {}),
    await night.open(link, { viewport: { width: 390, height: 844 } }),
  ];
  await first.getByRole('button', { name: 'Be the DM' }).click();
  await panel.getByRole('button', { name: 'Approve' }).tap();
  await expect(second.getByText('The first DM is choosing a PIN')).toBeVisible();
  await second.getByText('Locked out?').click();
  await expect(second.getByText('centerpiece.txt')).toBeVisible();
  await expect(second.locator('main')).not.toContainText('centerpiece reset-dm');
  await shot(second, 'dm-waiting');
  await first.getByLabel('New PIN').fill('2468');
  await first.getByRole('button', { name: 'Set PIN' }).click();
  await expect(second.getByLabel('PIN')).toBeVisible();
});

test('the table page needs a key, and a spare screen plays until it is revoked', async ({ night }) => {
  const bare = await night.open(night.daemon.links.Table.split('#')[0], {});
  await expect(bare.getByText('This screen needs the table key.')).toBeVisible();

  const dm = await night.dm();
  await dm.getByRole('button', { name: 'Settings', exact: true }).click();
  await dm.getByRole('tab', { name: 'Access' }).click();
  await dm.getByRole('button', { name: 'Add a spare screen' }).click();
  await bare.goto(await dm.getByRole('link').innerText());
  await shot(dm, 'dm-access');
  await bare.getByRole('button', { name: 'Menu' }).first().click();
  await expect(bare.getByRole('button', { name: 'Seats' })).toBeVisible();
  await expect(bare.getByRole('button', { name: 'Settings' })).toHaveCount(0);
  await dm.getByRole('button', { name: 'Revoke screen 1' }).click();
  await expect(bare.getByText('This screen needs the table key.')).toBeVisible();
});

test('the panel adds, renames and clears seats with its own keyboard', async ({ night }) => {
  const panel = await night.panel({ viewport: { width: 800, height: 480 } });
  const projector = await night.projector();
  const tap = (name: string) => panel.getByRole('dialog').last().getByRole('button', { name, exact: true }).tap();
  await panel.getByRole('button', { name: 'Menu' }).first().tap();
  await shot(panel, 'panel-menu');
  for (const name of ['Seats', 'Add a player', 'B', 'o']) await tap(name);
  await shot(panel, 'panel-keyboard');
  await tap('Done');
  await expect(projector.getByRole('listitem')).toHaveText('BBo');
  await shot(projector, 'projector-idle');
  for (const name of ['Bo', 'Rename', 'b', 'Done', 'Bob']) await tap(name);
  await expect(projector.getByRole('listitem')).toHaveText('BBob');
  await shot(panel, 'panel-seats');

  const newNight = panel.getByRole('button', { name: 'New night' });
  await newNight.tap();
  await expect(newNight).toContainText('keep holding');
  await expect(projector.getByRole('listitem')).toHaveCount(1);
  await (await Fingers.on(panel)).hold(newNight, () => expect(projector.getByRole('listitem')).toHaveCount(0));
});

test('once a box has had a DM, the DM and not the panel answers the next, who is told of a no', async ({ night }) => {
  const [panel, dm] = [await night.panel(), await night.dm()];
  await expect(dm.getByLabel('On the table')).toBeVisible();
  const asker = await night.open(night.daemon.links.DM.split('#')[0], {});
  await asker.getByRole('button', { name: 'Be the DM' }).click();
  await expect(dm.getByRole('dialog')).toContainText(await asker.getByLabel('Code').innerText());
  await expect(panel.locator('dialog')).toHaveCount(0);
  await dm.getByRole('button', { name: 'Turn down' }).click();
  await expect(asker.getByRole('alert')).toHaveText('You were turned down.');
  await shot(asker, 'dm-turned-down');
});
