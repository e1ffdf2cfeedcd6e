import { untrack } from 'svelte';

/** Svelte does not track state inside the effect or derived value that made it, so shared state is made outside any. */
export function detached<T>(make: () => T): T {
  let made!: T;
  $effect.root(() => {
    made = untrack(make);
  });
  return made;
}
