// Draws the starter adventure's pictures again, by saving each of its plans in the builder. After a build:
//   cd kiosk && npx playwright test --config art
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { drawn, save } from '../e2e/support/builder';
import { test } from '../e2e/support/night';
import { button } from '../e2e/support/tabletop';

const SEEDS = resolve(import.meta.dirname, '../../seeds/adventure');

test('the starter adventure', async ({ night }) => {
  const dm = await night.dm();
  for (const { name, picture } of JSON.parse(readFileSync(join(SEEDS, 'adventure.json'), 'utf8')).floors) {
    await button(dm, `Build ${name}`).click();
    await drawn(dm);
    const stored = dm.waitForResponse('**/api/plans/picture');
    await save(dm, 'Save');
    const { media } = await (await stored).json();
    execFileSync('vips', ['copy', join(night.daemon.data, 'media', media), `${join(SEEDS, picture)}[Q=80,strip]`]);
  }
});
