<script lang="ts">
  import { gameNamed } from '../../games/registry';
  import { isDrawing } from '../../games/selector/draw';
  import Selector from '../../games/selector/Selector.svelte';
  import { useTable } from '../../link/table.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Splash from '../../ui/Splash.svelte';
  import Controls from './Controls.svelte';

  const table = useTable();
  const game = $derived(gameNamed(table.game));
  const selecting = $derived(!game || table.view.get('selector')?.pulledUp);
  const drawing = $derived(isDrawing(table));
  const ordered = $derived(!!table.view.get('selector')?.order.length);
</script>

<main>
  {#if table.turnedAway}
    <Splash>
      <p>{table.turnedAway}</p>
      <p class="muted">Open the Table link that Centerpiece printed, or scan a spare screen's code on the DM's page.</p>
    </Splash>
  {:else if !table.snapshots}
    <Splash />
  {:else}
    <h1 class="screen-reader-only">{game?.title ?? 'Who goes first?'}</h1>
    {#if game}<div class={['game', { covered: selecting, ordered }]} inert={selecting}>
        <Lazy load={game.table} props={{}} />
      </div>{/if}
    {#if selecting}<Selector />{/if}
    {#if !drawing}<Controls />{/if}
  {/if}
</main>
<div inert={drawing}><Notices /></div>

<style>
  main {
    --order-strip-width: clamp(58px, 9vmin, 76px);
    position: fixed;
    inset: 0;
  }

  /* The game stays mounted under the selector, so it comes back as it was. */
  .game {
    /* What a game keeps clear at its left and right. */
    --side-margin: 0px;
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .ordered {
    --side-margin: calc(var(--order-strip-width) + 4px);
  }

  .covered {
    visibility: hidden;
  }
</style>
