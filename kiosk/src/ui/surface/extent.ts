import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { Table } from '../../link/table.svelte';
import type { Extent } from '../../protocol/tabletop';
import { pictureSize } from './geometry';

/** The diagonal is the whole screen's, so that a window that does not fill it is still to scale. */
export function ownExtent(): Extent {
  return {
    width: innerWidth.current || 1,
    height: innerHeight.current || 1,
    diagonal: Math.hypot(screen.width, screen.height) || 1,
  };
}

/** The room that a game has: the window, or the projector's picture before it is turned. */
export function stageSize(table: Table): { width: number; height: number } {
  const mat = table.screen === 'projector' ? table.view.get('mat')?.mat : undefined;
  return mat ? pictureSize(ownExtent(), mat.calibration) : ownExtent();
}
