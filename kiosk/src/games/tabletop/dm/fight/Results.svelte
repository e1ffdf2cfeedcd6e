<!-- What the box proposes, oldest first, along the bottom of the map. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte';
  import ResultCard from './ResultCard.svelte';

  const { table } = useDesk();
  const results = $derived(table.view.all('result/').sort((a, b) => a.order - b.order));
</script>

{#if results.length}<div>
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
</style>
