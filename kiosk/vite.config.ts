import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { phoneChunks } from './build/chunks.ts';
import { plainFonts } from './build/fonts.ts';
import { listPackages } from './build/packages.ts';
import { tokenIcons } from './build/token-icons.ts';

/** Changes when the pages do, so that an open page can tell that the daemon now serves others. */
function buildName(): string {
  const files = readdirSync('src', { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash('sha256');
  for (const file of [...files.sort(), 'package-lock.json']) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 12);
}

const build = buildName();
const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8')) as { browserslist: string[] };

export default defineConfig({
  plugins: [
    svelte(),
    tokenIcons(),
    plainFonts(),
    listPackages(),
    {
      name: 'build-name',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: 'build.txt', source: build });
      },
    },
  ],
  define: { __BUILD__: JSON.stringify(build) },
  build: {
    outDir: 'target/pages',
    target: browserslist.map((browser) => browser.replace(' >= ', '').replace('ios_saf', 'ios')),
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The large chunk is the 3D dice, loaded on demand.
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: ['table.html', 'player.html', 'dm.html', 'projector.html'],
      output: { codeSplitting: { groups: phoneChunks } },
      checks: { pluginTimings: false },
    },
  },
  test: { include: ['src/**/*.test.ts'] },
});
