import { on } from 'svelte/events';

/**
 * For whatever is dragged by finger. Even under `touch-action: none`, Chromium counts a quick drag as a fling, and
 * swallows the next tap to stop it. Nothing inside gets a `click` from a finger.
 */
export function noFling(surface: HTMLElement): () => void {
  return on(surface, 'touchstart', (event) => event.preventDefault(), { passive: false });
}
