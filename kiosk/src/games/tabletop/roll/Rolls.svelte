<!-- The results of the rolls on show. Their size follows the font size of what holds them. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import RollCard from './RollCard.svelte';
  import { rollsOnShow } from './onShow';

  const table = useTable();
  const rolls = $derived(rollsOnShow(table));
</script>

{#if rolls.length}
  <div class="rolls" role="status" aria-label="Dice">
    {#each rolls as thrown, age (thrown.id)}<RollCard {thrown} small={age > 0} />{/each}
  </div>
{/if}

<style>
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    align-items: start;
    justify-content: center;
    max-width: 100%;
  }
</style>
