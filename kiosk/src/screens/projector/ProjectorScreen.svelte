<script lang="ts">
  import { gameNamed } from '../../games/registry';
  import { useTable } from '../../link/table.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Notices from '../../ui/Notices.svelte';
  import Idle from './Idle.svelte';
  import PointerControls from './PointerControls.svelte';

  const table = useTable();
  const game = $derived(gameNamed(table.game));
  const onBox = new URLSearchParams(location.search).has('box');
</script>

<main>
  {#if game}
    <h1 class="screen-reader-only">{game.title}</h1>
    <Lazy load={game.projector} props={{}} />
  {:else}
    <Idle />
  {/if}
  {#if !onBox}<PointerControls />{/if}
</main>
<Notices />

<style>
  main {
    position: fixed;
    inset: 0;
    cursor: none;
  }
</style>
