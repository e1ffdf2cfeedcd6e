<!-- What the box proposes, oldest first, along the edge of the map that is further from the targets. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useDesk } from '../desk/desk.svelte';
  import ResultCard from './ResultCard.svelte';

  /** Whether a tool's options are at the top of the map. */
  let { topIsTaken }: { topIsTaken: boolean } = $props();

  const desk = useDesk();
  const { table } = desk;
  // A counterspell must be settled before its spell.
  const results = $derived(
    table.view
      .all('result/')
      .sort((a, b) => Number(b.purpose === 'COUNTER') - Number(a.purpose === 'COUNTER') || a.order - b.order),
  );
  const isShown = $derived(results.length > 0);
  // Settled as the first card appears, so that the cards stay put while the DM works through them.
  const prefersTop = $derived(isShown && untrack(targetsAreLow));

  function targetsAreLow(): boolean {
    const camera = desk.board?.camera;
    const places = results[0]?.rows.flatMap(({ target }) => desk.source.place(target.token) ?? []) ?? [];
    return !!camera && places.length > 0 && places.every((at) => camera.toScreen(at).y > camera.height / 2);
  }
</script>

{#if isShown}<div class={{ top: prefersTop && !topIsTaken }}>
    {#each results as result (result.id)}<ResultCard {result} />{/each}
  </div>{/if}

<style>
  div {
    position: absolute;
    right: 8px;
    bottom: 8px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: min(430px, 100% - 16px);
    max-height: 62%;
    overflow-y: auto;
    border-radius: 16px;
    cursor: default;
  }

  .top {
    top: 8px;
    bottom: auto;
  }
</style>
