// Collects the screens' English into locales/screens/en.po. English pages are built from the source as it stands, since the
// catalogue would add 12 KB to a phone's first load.
import { adapter as markup } from '@wuchale/svelte';
import { defaultHeuristic, defineConfig, pofile } from 'wuchale';
import { adapter as scripts } from 'wuchale/adapter-vanilla';

/** Capitalised, and yet not for people: SVG paths, keys, headers and the browser's own names. */
const CODE =
  /^(M[-\d.{].*|Enter|Escape|Delete|Backspace|Tab|Shift|Space|Arrow\w+|X-.*|Authorization|Bearer .*|WEBGL.*|\w+Error)$/s;

const shared = {
  storage: pofile({ dir: 'locales/screens' }),
  heuristic: (message) =>
    message.details.scope === 'script' && CODE.test(message.msgStr[0]) ? false : defaultHeuristic(message),
};

export default defineConfig({
  locales: ['en'],
  localesDir: 'target/wuchale',
  ai: null,
  adapters: {
    markup: markup({ ...shared, loader: 'svelte', files: 'src/**/*.svelte' }),
    scripts: scripts({
      ...shared,
      loader: 'vite',
      files: { include: 'src/**/*.ts', ignore: ['**/*.test.ts', '**/*.d.ts', 'src/protocol/**'] },
    }),
  },
});
