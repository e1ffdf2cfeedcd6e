import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const GAMES = readdirSync(`${import.meta.dirname}/src/games`).filter((name) => !name.includes('.'));

/** Forbids these files the relative imports that match. */
function forbid(files, regex, message) {
  return { files, rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] } };
}

const outside = (...folders) => `^(\\.\\./)+(${folders.join('|')})/`;

// The tabletop's folders, from the top. Each imports only from those after it, so there can be no cycle.
const TABLETOP = `
  dm player Map scene room monster token party sheet handout sound mark travel move light note combat effect action wall mat plan
  fog trap campaign sight loot reference roll desk common board`
  .trim()
  .split(/\s+/);

// Imports point down: screens, games, a game's features, the board engine, then dice, sound, ui and link.
const layers = [
  forbid(
    ['src/screens/**'],
    outside('games/(?!selector/)[^/]+'),
    'Reach a game through its game.ts. The selector is the idle screen.',
  ),
  ...GAMES.map((game) =>
    forbid(
      [`src/games/${game}/**`],
      outside('screens', ...GAMES.filter((other) => other !== game)),
      'A game knows no screen and no other game.',
    ),
  ),
  ...readdirSync(`${import.meta.dirname}/src/games/tabletop`)
    .filter((name) => !name.includes('.'))
    .map((folder) => {
      if (!TABLETOP.includes(folder)) throw new Error(`Give ${folder} its place in TABLETOP, in eslint.config.js.`);
      const above = ['Panel', 'Projector', ...TABLETOP.slice(0, TABLETOP.indexOf(folder))];
      return forbid(
        [`src/games/tabletop/${folder}/**`],
        `${outside('screens', ...GAMES)}|^(\\.\\./){1,2}(${above.join('|')})[/.]`,
        'A feature imports only from those after it in TABLETOP, in eslint.config.js.',
      );
    }),
  forbid(['src/{dice,sound,ui}/**'], outside('screens', 'games'), 'Shared parts know no game or screen.'),
  forbid(['src/link/**'], '^\\.\\./(?!protocol)', 'The link knows only the protocol.'),
];

export default [
  { ignores: ['target/', 'src/protocol/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  ...svelte.configs.recommended,
  ...layers,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node, __BUILD__: 'readonly' } },
    rules: { eqeqeq: ['error', 'always', { null: 'ignore' }], 'no-alert': 'error' },
  },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    // The oldest browsers are those of package.json. The language's own library is held by tsconfig.json.
    files: ['src/**'],
    ignores: ['**/*.test.ts'],
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: { 'compat/compat': 'error' },
  },
  {
    // Users' text stays text.
    files: ['src/**'],
    rules: {
      'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'insertAdjacentHTML' }],
    },
  },
];
