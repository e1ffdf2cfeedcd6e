import { expect, test } from './support/night';
import { button, startTabletop, token } from './support/tabletop';

test('the projector leaves out tokens for miniatures, and stays turned for another game', async ({ night }) => {
  const dm = await startTabletop(night);
  const wall = await night.projector({ viewport: { width: 960, height: 540 } });
  await expect(token(wall, 'Brannoch')).toBeVisible();
  await button(dm, 'Projector').click();
  await button(dm, 'Characters').click();
  await expect(token(wall, 'Brannoch')).toHaveCount(0);
  await expect(token(dm, 'Brannoch')).toBeVisible();
  await button(dm, 'Characters').click();
  await expect(token(wall, 'Brannoch')).toBeVisible();

  await button(dm, 'Calibrate').click();
  await button(dm, '90°').click();
  await dm.keyboard.press('Escape');
  await dm.getByLabel('On the table').selectOption('pov');
  await expect(wall.locator('.pov')).toHaveJSProperty('offsetHeight', 960);
  await expect(wall.locator('.pov')).toBeInViewport({ ratio: 0.99 });
});
