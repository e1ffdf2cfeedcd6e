import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { Table } from '../../../link/table.svelte';
import type { Extent } from '../../../protocol/tabletop';
import { onBox } from '../../../link/kiosk';

/** Known to this page and the daemon alone. */
export const PASS: string = crypto.getRandomValues(new Uint32Array(4)).join('-');

/** The diagonal is the whole screen's, so that a window that does not fill it is still to scale. */
export function ownExtent(): Extent {
  return {
    width: innerWidth.current || 1,
    height: innerHeight.current || 1,
    diagonal: Math.hypot(screen.width, screen.height) || 1,
  };
}

/** Tells the daemon of this page, again after each snapshot, since it forgets a page whose link drops. */
export function offerScreen(table: Table): void {
  $effect(() => {
    if (table.snapshots)
      table.previews.offer('screen', { action: 'offer-screen', pass: PASS, onBox, extent: ownExtent() });
  });
}
