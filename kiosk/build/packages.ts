import { readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Lists the Node packages that the pages hold any of, for the jar's notices. */
export function listPackages(): Plugin {
  return {
    name: 'list-packages',
    generateBundle() {
      const bundled = [...this.getModuleIds()].flatMap(
        (id) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1] ?? [],
      );
      // Fonts and icons come in as files, and not as modules.
      const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as { dependencies: object };
      writeFileSync('target/packages.txt', [...new Set([...bundled, ...Object.keys(dependencies)])].sort().join('\n'));
    },
  };
}
