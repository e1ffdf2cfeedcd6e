import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const read = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'));

/** Writes each token icon as a file of its own, so that a phone loads only those on its map. */
export function tokenIcons(): Plugin {
  return {
    name: 'token-icons',
    generateBundle() {
      const { icons } = read('node_modules/@iconify-json/game-icons/icons.json') as {
        icons: Record<string, { body: string }>;
      };
      for (const name of read('src/games/tabletop/icons.json') as string[]) {
        const source = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#fff8ea">${icons[name].body}</svg>`;
        this.emitFile({ type: 'asset', fileName: `assets/icon-${name}.svg`, source });
      }
    },
  };
}
