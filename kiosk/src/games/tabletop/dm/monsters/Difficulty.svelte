<!-- How hard the enemies on the desk's scene are for this party. -->
<script lang="ts">
  import { useDesk } from '../desk.svelte';

  const RATINGS = { LOW: 'Easy', MODERATE: 'Moderate', HIGH: 'Hard', BEYOND: 'Deadly' };
  const { table } = useDesk();
  const difficulty = $derived(table.view.get('difficulty'));
</script>

<p class="note" role="status" aria-label="Difficulty">
  {#if difficulty}
    <b class={difficulty.rating}>{RATINGS[difficulty.rating]}</b>: {difficulty.xp} XP on this map. For this party, easy is
    up to {difficulty.low}, moderate {difficulty.moderate} and hard {difficulty.high}.
  {:else}
    With a party and monsters that have stat blocks, this says how hard the fight is.
  {/if}
</p>

<style>
  /* Three lines whatever it says, so that the search under it stays put. */
  p {
    min-height: 3lh;
  }

  b {
    color: var(--brass-light);
  }

  .LOW {
    color: var(--good);
  }

  .BEYOND {
    color: var(--bad);
  }
</style>
