import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, shot, test, type Night } from './support/night';
import { button, clickSpot, image, pixel, playAs, startTabletop, tab, tokenCentre } from './support/tabletop';

/** A green floor of 24 by 14 squares at night, with a round tower that is open to the west and has a fire in it. */
function towerFile(night: Night) {
  const file = join(night.daemon.folder, 'Tower.dd2vtt');
  const corner = (_: unknown, i: number) => ({
    x: 17 - 5 * Math.cos(((i + 2) * Math.PI) / 24),
    y: 7 + 5 * Math.sin(((i + 2) * Math.PI) / 24),
  });
  const picture = image(night, 'floor.png', 1536, 896, [120, 190, 120]);
  writeFileSync(
    file,
    JSON.stringify({
      resolution: { pixels_per_grid: 64 },
      line_of_sight: [Array.from({ length: 45 }, corner)],
      environment: { ambient_light: 'ff101018' },
      lights: [{ position: { x: 18.5, y: 7.5 }, range: 4, color: 'ffffa040' }],
      image: readFileSync(picture).toString('base64'),
    }),
  );
  return file;
}

test('a fire shows across the dark, darkvision is grey, and a phone lights a torch', async ({ night }) => {
  const dm = await startTabletop(night);
  await dm.getByLabel('+ Map').setInputFiles(towerFile(night));
  await expect(dm.locator('header').getByText('Tower')).toBeVisible();
  await button(dm, 'Stairs and entrance').click();
  await button(dm, 'Entrance').click();
  await clickSpot(dm, 2.5, 7.5);
  await tab(dm, 'Party');
  await dm.getByRole('button', { name: 'Add the party' }).click();
  await button(dm, 'Go live').click();
  const projector = await night.projector();
  const phone = await playAs(night, 'Brannoch');

  await button(dm, 'Select and move').click();
  const { x, y } = await tokenCentre(dm, 'Brannoch');
  await dm.mouse.click(x, y);
  await dm.getByLabel('Darkvision').fill('15');
  await dm.getByLabel('Darkvision').blur();
  const colour = (across: number) => pixel(projector, across, 7.4);
  const greenness = async (across: number) => {
    const [, green, blue, alpha] = await colour(across);
    return alpha ? green - blue : undefined;
  };
  await expect.poll(() => greenness(17.4)).toBeGreaterThan(50);
  await expect.poll(() => greenness(4.6)).toBeLessThan(8);
  await expect(projector.locator('.halo')).toHaveCount(1);
  await shot(projector, 'light-darkvision');

  await button(phone, 'Torch').tap();
  await expect.poll(() => greenness(4.6)).toBeGreaterThan(50);
  await shot(phone, 'light-phone');

  await button(dm, 'Lights').click();
  await button(dm, 'Magic').click();
  await clickSpot(dm, 14.5, 4.5);
  await dm.getByLabel('Dim in feet').fill('25');
  await dm.getByLabel('Dim in feet').blur();
  await expect(dm.getByLabel('Bright in feet')).toHaveValue('20');
  await shot(dm, 'light-dm');
  await shot(projector, 'light-torch');
  await button(dm, 'Day').click();
  await expect(button(phone, 'Torch')).toBeHidden();
  await expect(projector.locator('.firelight')).toHaveCount(0);
});
