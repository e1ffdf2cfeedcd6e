import type { Table } from '../../../link/table.svelte';
import { ownExtent } from '../../../ui/surface/extent';
import { onBox } from '../../../link/kiosk';

/** Known to this page and the daemon alone. */
export const PASS: string = crypto.getRandomValues(new Uint32Array(4)).join('-');

/** Tells the daemon of this page, again after each snapshot, since it forgets a page whose link drops. */
export function offerScreen(table: Table): void {
  $effect(() => {
    if (table.snapshots)
      table.previews.offer('screen', { action: 'offer-screen', pass: PASS, onBox, extent: ownExtent() });
  });
}
