import type { Table } from '../../../link/table.svelte';
import { uploads } from '../desk/uploads.svelte';
import { building } from '../plan/building.svelte';

async function isDungeon(file: File): Promise<boolean> {
  return /\.json$/i.test(file.name) && file.size <= 2 ** 20 && /rects["']?\s*:/i.test(await file.text());
}

/** A One Page Dungeon goes to the builder, which takes one at a time. Any other file is uploaded. */
export async function addMaps(table: Table, files: File[]): Promise<void> {
  const dungeons: File[] = [];
  for (const file of files) if (await isDungeon(file)) dungeons.push(file);
  uploads.addScenes(
    table,
    files.filter((file) => !dungeons.includes(file)),
    'map',
  );
  if (dungeons.length > 1) table.say('Bring One Page Dungeons one at a time.');
  else if (dungeons[0]) building.on = { file: dungeons[0] };
}
