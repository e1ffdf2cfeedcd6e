import { on } from 'svelte/events';

/**
 * For whatever is dragged by finger. Even under `touch-action: none`, Chromium counts a quick drag as a fling, and
 * swallows the next tap to stop it.
 */
export function noFling(surface: HTMLElement): () => void {
  return on(surface, 'touchmove', (event) => event.preventDefault(), { passive: false });
}
