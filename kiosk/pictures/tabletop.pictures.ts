import { control, drawn } from '../e2e/support/builder';
import { expect, test } from '../e2e/support/night';
import { button, mouseDrag, playAs, spot, startTabletop, tab, token, tokenCentre } from '../e2e/support/tabletop';
import { keep } from './keep';

test('a fight in the starter adventure', async ({ night }) => {
  const dm = await startTabletop(night);
  await tab(dm, 'Rooms');
  await button(dm, 'Sight').click();
  await expect(button(dm, 'Sight')).toHaveAttribute('aria-pressed', 'true');
  for (const [name, across, down] of [
    ['Tamsin', 12.5, 13.5],
    ['Tamsin', 12.5, 8.5],
    ['Tamsin', 19.5, 8.5],
    ['Tamsin', 19.5, 12.5],
    ['Kestrel', 10.5, 13.5],
    ['Brannoch', 14.5, 12.5],
    ['Ysolde', 11.5, 13.5],
    ['Oren', 12.5, 13.5],
  ] as const) {
    await mouseDrag(dm, await tokenCentre(dm, name), await spot(dm, across, down));
  }
  await button(dm, 'Call for initiative').click();
  await dm.getByRole('button', { name: /^Roll \d+ in view/ }).click();
  await button(dm, 'Roll for 5 waiting').click();
  await dm.getByLabel('Initiative of Brannoch', { exact: true }).fill('30');
  await dm.keyboard.press('Enter');
  await expect(dm.getByRole('region', { name: 'Initiative' }).getByRole('listitem').first()).toContainText('Brannoch');
  await button(dm, 'Next Turn').click();
  const projector = await night.projector();
  await expect(token(projector, 'Goblin 2')).toBeVisible();
  await keep('projector', projector);

  await token(dm, 'Goblin 2').click({ force: true });
  await tab(dm, 'Creature');
  await keep('dm', dm);

  const phones = [await playAs(night, 'Brannoch'), await playAs(night, 'Ysolde'), await playAs(night, 'Tamsin')];
  await phones[1].getByRole('button', { name: /^Ysolde: / }).tap();
  await phones[1].getByRole('tab', { name: 'Actions' }).tap();
  await button(phones[2], 'd20').tap();
  await keep('phones', ...phones);
  await Promise.all(phones.map((phone) => phone.close()));

  await button(dm, 'Clear').click();
  await button(dm, 'Ruler and templates').click();
  await button(dm, 'Cone').click();
  await mouseDrag(dm, await spot(dm, 13, 14), await spot(dm, 17, 14));
  await keep('tools', projector);
  await button(dm, 'Projector').click();
  await button(dm, 'Calibrate').click();
  await keep('mat', projector);
});

test('preparing', async ({ night }) => {
  const dm = await night.dm();
  await token(dm, 'Brannoch').waitFor();
  await tab(dm, 'Rooms');
  await button(dm, 'Walls and doors').click();
  await keep('walls', dm);
  await button(dm, 'Select and move').click();
  await button(dm, 'Notes').click();
  await dm
    .getByRole('region', { name: 'Notes' })
    .getByRole('button', { name: /Cistern/ })
    .click();
  await keep('notes', dm);
  await button(dm, 'Notes').click();
  await tab(dm, 'Tokens');
  await button(dm, 'Look up').click();
  await dm.getByLabel('Search the reference').fill('owlbear');
  await keep('reference', dm);
  await button(dm, 'Close').click();
  await tab(dm, 'Scenes');
  await dm.getByRole('button', { name: /^Build The Lamplighter/ }).click();
  await drawn(dm);
  await control(dm, 'Door').click();
  await keep('builder', dm);
});
