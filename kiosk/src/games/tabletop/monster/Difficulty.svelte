<!-- How hard the fight, the selection and its room are for this party. -->
<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import { judging, RATINGS } from './judging.svelte';

  const desk = useDesk();
  const { view } = desk.table;
  const judged = judging(desk);
  const lines = $derived.by(() => {
    const whole = view.get('difficulty');
    const room = judged.now?.rooms.find(({ selected }) => selected);
    const selection = judged.now?.selection;
    return [
      selection && selection.xp !== (room?.difficulty ?? whole)?.xp && { ...selection, where: 'selected' },
      whole && { ...whole, where: whole.fight ? 'in this fight' : 'on this map' },
      room && { ...room.difficulty, where: `in ${view.get('room/', room.room)?.room.name}` },
    ]
      .filter((line) => !!line)
      .slice(0, 2);
  });
</script>

<p class="note" role="status" aria-label="Difficulty">
  {#each lines as { rating, xp, where } (where)}<span class="clip">
      <b class={rating}>{RATINGS[rating]}</b>: {xp} XP {where}
    </span>{/each}
  {#if lines[0]}Easy is up to {lines[0].low}, moderate {lines[0].moderate}, hard {lines[0].high}.
  {:else}Select monsters, or start a fight, and this says how hard they are for the party.{/if}
</p>

<style>
  /* Three lines whatever it says, so that the search under it stays put. */
  p {
    min-height: 3lh;
  }

  span {
    display: block;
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
