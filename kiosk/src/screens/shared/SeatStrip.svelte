<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import SeatBadge from '../../ui/SeatBadge.svelte';

  const table = useTable();
</script>

<ul aria-label="At the table">
  {#each table.seats as seat (seat.id)}
    <li><SeatBadge {seat} away={seat.hasPhone && !seat.online} /><span class="clip">{seat.name}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em 1em;
    justify-content: center;
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    max-width: 10em;
  }
</style>
