import type { Table } from '../../../link/table.svelte';

const MAX_KEPT = 200;
const kept = new Map<string, Promise<string>>();

export function iconUrl(name: string): string {
  return `/assets/icon-${name}.svg`;
}

/** A picture needs this page's key, so it is fetched and shown from memory. Null if it is refused or the link is down. */
export function loadPicture(table: Table, path: string): Promise<string | null> {
  const url =
    kept.get(path) ?? table.http.fetch(path).then(async (response) => URL.createObjectURL(await response.blob()));
  kept.delete(path);
  kept.set(path, url);
  for (const [oldPath, old] of kept) {
    if (kept.size <= MAX_KEPT) break;
    kept.delete(oldPath);
    old.then(URL.revokeObjectURL, () => {});
  }
  return url.catch(() => (kept.delete(path), null));
}
