<!-- A roll as solid dice. Without WebGL it takes no room, and three.js is never loaded. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../link/table.svelte';
  import type { Throw } from './tumble';
  import { hasWebGl, warmDiceSoon, withSolidDice } from './warm';

  let { newest }: { newest: Throw | undefined } = $props();
  const table = useTable();

  $effect(warmDiceSoon);

  function roll(host: HTMLElement): () => void {
    const thrown = newest;
    let stop = (): void => {};
    let wanted = true;
    withSolidDice(({ tumble }) => {
      if (wanted && thrown) stop = untrack(() => tumble(host, thrown, table.now() - thrown.since));
    }).catch((fault) => console.warn('The dice are shown as text only.', fault));
    return () => {
      wanted = false;
      stop();
    };
  }
</script>

{#if newest && hasWebGl()}<div {@attach roll}></div>{/if}

<style>
  div {
    flex: none;
    width: var(--tumble-width, min(100%, 36em));
    height: var(--tumble-height, 8.5em);
    background: radial-gradient(closest-side, #000a, #0006 55%, #0000);
    pointer-events: none;
  }
</style>
