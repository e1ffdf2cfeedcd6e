import { readFileSync } from 'node:fs';
import { expect, shot, test } from './support/night';
import { button, image, tab } from './support/tabletop';

const file = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the DM says which column of a roster is which', async ({ night }) => {
  const dm = await night.dm();
  await tab(dm, 'Party');
  await dm
    .getByLabel('Import', { exact: true })
    .setInputFiles(file('party.csv', 'Pelaaja;Hahmo;Luokka;Osumat\nSam;Aino;Bardi;31'));
  await expect(dm.getByRole('alert')).toContainText('which are name and class');
  await dm.getByLabel('Headings').selectOption('Line 1');
  const preview = dm.getByRole('table', { name: 'Preview' });
  await expect(preview).toContainText('Sam');
  for (const [column, field, shown] of [
    [3, 'Class', 'Bardi'],
    [2, 'Name', 'Aino'],
    [4, 'HP', '31 HP'],
  ] as const) {
    await dm.getByLabel(`Column ${column}`).selectOption(field);
    await expect(preview).toContainText(shown);
  }
  await shot(dm, 'roster-columns');
  await button(dm, 'Replace the roster').click();
  await expect(dm.locator('dialog')).toHaveCount(0);
  await expect(dm.getByRole('tabpanel')).toContainText('Aino');
});

test('a deck is imported with the columns that the DM picked', async ({ night }) => {
  const dm = await night.dm();
  await button(dm, 'Settings').click();
  await tab(dm, 'POV decks');
  await button(dm, 'Import a deck').click();
  await dm.getByRole('textbox', { name: 'Cards' }).fill('Vasen - Oikea\nWet - Dry\nHot - Cold');
  await expect(button(dm, 'Import 3 cards')).toBeVisible();
  await dm.getByLabel('Headings').selectOption('Line 1');
  await expect(button(dm, 'Import 2 cards')).toBeVisible();
  await dm.getByLabel('Column 1').selectOption('Right end');
  await expect(dm.getByRole('list', { name: 'Preview' })).toContainText('Dry Wet');
  await dm.getByLabel('Deck name').fill('Ours');
  await shot(dm, 'deck-columns');
  await button(dm, 'Import 2 cards').click();
  await expect(dm.getByRole('list', { name: 'Cards' })).toContainText('Cold Hot');
});

test('the DM is asked once whether a map’s unclosed portals are windows or doors', async ({ night }) => {
  const dm = await night.dm();
  const portal = (y: number) => ({
    closed: false,
    bounds: [
      { x: 4, y },
      { x: 4, y: y + 1 },
    ],
  });
  const map = {
    resolution: { pixels_per_grid: 50 },
    portals: [portal(1), portal(5)],
    image: `data:image/png;base64,${readFileSync(image(night, 'hall.png', 400, 400), 'base64')}`,
  };
  await dm.getByLabel('+ Map').setInputFiles(file('Hall.uvtt', JSON.stringify(map)));
  await expect(dm.getByText('leaves 2 openings unclosed')).toBeVisible();
  await shot(dm, 'windows-or-doors');
  await button(dm, 'Open doors').click();
  await expect(button(dm, 'Windows')).toHaveCount(0);
  await expect(dm.getByTitle('windows to doors')).toBeEnabled();
});
