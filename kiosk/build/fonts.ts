import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FIGTREE = '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2';
const CINZEL = '@fontsource/cinzel/files/cinzel-latin-700-normal.woff2';
/** The unicode-range of the plain faces in tokens.css. */
const PLAIN = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i)) + '·…’−';
const SUBSETS = [
  { name: 'figtree-plain', file: FIGTREE, letters: PLAIN },
  { name: 'cinzel-plain', file: CINZEL, letters: PLAIN },
  { name: 'cinzel-wordmark', file: CINZEL, letters: 'Centerpiece' },
];

/** Cuts each font down to plain English, which is all that most pages ever load of it. */
export function plainFonts(): Plugin {
  return {
    name: 'plain-fonts',
    apply: 'build',
    async buildStart() {
      mkdirSync('target/fonts', { recursive: true });
      for (const { name, file, letters } of SUBSETS) {
        const options = { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'], noHinting: true };
        writeFileSync(
          `target/fonts/${name}.woff2`,
          await subsetFont(readFileSync(`node_modules/${file}`), letters, options),
        );
      }
    },
  };
}
