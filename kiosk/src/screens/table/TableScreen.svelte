<script lang="ts">
  import { gameNamed } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Splash from '../../ui/Splash.svelte';
  import Controls from './Controls.svelte';

  const table = useTable();
  const game = $derived(gameNamed(table.game));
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
    {#if game}<Lazy load={game.table} props={{}} />{/if}
    <Controls />
  {/if}
</main>
<Notices />

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
