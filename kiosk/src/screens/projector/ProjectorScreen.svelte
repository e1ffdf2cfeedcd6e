<script lang="ts">
  import { gameNamed } from '../../games/registry';
  import { isDrawing } from '../../games/selector/draw';
  import OrderStrip from '../../games/selector/OrderStrip.svelte';
  import Scene from '../../games/selector/Scene.svelte';
  import { useTable } from '../../link/table.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Surface from '../../ui/surface/Surface.svelte';
  import { onBox } from '../../link/kiosk';
  import BoxPrompts from './BoxPrompts.svelte';
  import Idle from './Idle.svelte';
  import PointerControls from './PointerControls.svelte';

  const table = useTable();
  const game = $derived(gameNamed(table.game));
</script>

{#snippet strip()}<OrderStrip />{/snippet}

<main>
  <Surface view={table.view.get('mat')}>
    {#if game}
      <h1 class="screen-reader-only">{game.title}</h1>
      <div><Lazy load={game.projector} props={{ strip }} /></div>
    {:else}
      <div><Idle />{@render strip()}</div>
    {/if}
    {#if isDrawing(table)}<Scene />{/if}
  </Surface>
  <BoxPrompts />
  {#if !onBox}<PointerControls />{/if}
</main>
<Notices />

<style>
  main {
    position: fixed;
    inset: 0;
    cursor: none;
  }

  /* Whatever a game stacks, a draw lies over it. */
  div {
    position: absolute;
    inset: 0;
    background: var(--ground);
    isolation: isolate;
  }
</style>
