import { resolve } from 'node:path';

interface Modules {
  getModuleInfo(id: string): { importedIds: readonly string[] } | null;
}

/**
 * Puts all that a module imports into one file. Left alone, the bundler gives a phone thirty small ones, whose headers
 * and poor compression cost a fifth of its first load.
 */
function importsOf(name: string, root: string, priority: number, alsoHolds: string[] = []) {
  let needed: Set<string> | undefined;
  return {
    priority,
    name(id: string, modules: Modules): string | null {
      if (!needed) {
        needed = new Set(modules.getModuleInfo(resolve(root))?.importedIds);
        for (const file of alsoHolds) needed.add(resolve(file));
        for (const known of needed)
          for (const next of modules.getModuleInfo(known)?.importedIds ?? []) needed.add(next);
      }
      return needed.has(id) ? name : null;
    },
  };
}

export const phoneChunks = [
  // POV's dial shares noFling with the map, and would otherwise fetch the whole board for it.
  importsOf('shell', 'src/screens/player/main.ts', 2, ['src/ui/noFling.ts']),
  importsOf('board', 'src/games/tabletop/player/Phone.svelte', 1),
];
