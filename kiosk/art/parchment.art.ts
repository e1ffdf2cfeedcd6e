// Draws the parchment's grain as a picture. A browser would work out the noise of parchment.svg again for every card.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from '@playwright/test';

test('the parchment', async ({ page }, { outputDir }) => {
  const path = resolve(outputDir, 'parchment.png');
  await page.setContent(readFileSync(resolve(import.meta.dirname, 'parchment.svg'), 'utf8'));
  await page.locator('svg').screenshot({ path });
  execFileSync('vips', [
    'copy',
    path,
    `${resolve(import.meta.dirname, '../src/games/tabletop/common/parchment.webp')}[Q=60,strip]`,
  ]);
});
