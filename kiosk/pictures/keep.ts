import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test, type Page } from '@playwright/test';

const FOLDER = resolve(import.meta.dirname, '../../docs/pictures');
const WIDTH = '1440';
/** For tiles, fades and dice. */
const SETTLE_MS = 1500;

/** Saves the pages side by side as a picture of the docs. */
export async function keep(name: string, ...pages: Page[]) {
  await pages[0].waitForTimeout(SETTLE_MS);
  const shots = pages.map((_, i) => test.info().outputPath(`${name}-${i}.png`));
  for (const [i, page] of pages.entries()) await page.screenshot({ path: shots[i] });
  const joined = test.info().outputPath(`${name}.png`);
  execFileSync('vips', ['arrayjoin', shots.join(' '), joined, '--shim', '24', '--background', '13 11 9']);
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('vips', ['thumbnail', joined, `${FOLDER}/${name}.webp[Q=78,strip]`, WIDTH, '--size', 'down']);
}
