import { readFileSync } from 'node:fs';
import { expect, shot, test } from './support/night';
import { button, startTabletop, token } from './support/tabletop';

test('a campaign is exported, deleted, imported and played on', async ({ night }) => {
  const dm = await startTabletop(night);
  const guest = await night.guest();
  const row = (name: string) => dm.getByRole('listitem', { name });
  await button(dm, 'Campaigns').click();
  const saving = dm.waitForEvent('download');
  await button(dm, 'Export').click();
  const buffer = readFileSync(await (await saving).path());

  await dm.getByLabel('A new campaign’s name').fill('Tuesdays');
  await button(dm, 'Create').dblclick();
  await row('Tuesdays').getByRole('button', { name: 'Open' }).click();
  await expect(guest.getByText('The DM is setting the scene')).toBeVisible();
  await expect(row('Tuesdays')).toHaveCount(1);
  await button(dm, 'Delete My campaign').click();
  await expect(row('My campaign')).toBeHidden();

  const file = { name: 'mine.campaign', mimeType: 'application/octet-stream', buffer };
  await dm.getByLabel('Import: file').setInputFiles({ ...file, buffer: buffer.subarray(0, 5000) });
  await expect(dm.getByText('damaged or cut short')).toBeVisible();
  await dm.getByLabel('Import: file').setInputFiles(file);
  await row('My campaign').getByRole('button', { name: 'Open' }).click();
  await expect(token(guest, 'Brannoch')).toBeVisible();
  await shot(dm, 'campaigns');
});
