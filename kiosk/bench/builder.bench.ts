// The builder's figures in docs/performance.md. It measures and prints; it holds nothing to a target.
import { builder, control, planSpots } from '../e2e/support/builder';
import { expect, test } from '../e2e/support/night';
import { button, mouseDrag } from '../e2e/support/tabletop';
import { animate, report } from './measure';

test('the builder', async ({ night }) => {
  const dm = await night.dm({ hasTouch: true });
  await button(dm, '+ Build').click();
  await builder(dm).getByLabel('Size').selectOption('LARGE');
  await builder(dm).getByLabel('Seed').fill('1');
  await control(dm, 'Generate').click();
  await expect(control(dm, 'Undo')).toBeEnabled();
  for (const side of ['Across', 'Down']) {
    await builder(dm).getByLabel(side).fill('60');
    await builder(dm).getByLabel(side).blur();
  }
  const at = await planSpots(dm, 60);
  await control(dm, 'Cave').click();
  const { fps, ms } = await animate(dm, 1, (seconds) => [
    at(30 + 20 * Math.cos(seconds * 2), 30 + 20 * Math.sin(seconds * 3)),
  ]);
  report('Painting on a 60 by 60 plan', fps, 'frames a second');
  report('Painting on a 60 by 60 plan', ms, 'ms of main thread a frame');

  await control(dm, 'Room').click();
  let began = performance.now();
  await mouseDrag(dm, at(2.5, 54.5), at(8.5, 58.5));
  await dm.locator('[role=application][aria-busy=false]').waitFor();
  report('From a stroke to its finished picture', performance.now() - began, 'ms');

  await control(dm, 'Save').click();
  began = performance.now();
  await builder(dm).waitFor({ state: 'hidden' });
  report('Saving a stocked 60 by 60 plan of 25 rooms', (performance.now() - began) / 1000, 's');
});
