<!-- Who will play. Where `movable`, a tap on a name sends it to the other team. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { PovSetupView } from '../../protocol/pov';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import { teamColour, teamName } from '../../ui/teams';

  let { setup, movable = false }: { setup: PovSetupView; movable?: boolean } = $props();
  const table = useTable();
  const sides = $derived(setup.teams.length > 1);
</script>

<div class="lineup">
  {#each setup.teams as ids, team (team)}
    <section aria-label={sides ? teamName(team) : 'Players'} style:--team={teamColour(team)}>
      <h2>
        {sides ? teamName(team) : 'Players'}{#if sides && movable && ids.length}<small>
            Tap a name to move it
          </small>{/if}
      </h2>
      <div class={['names', { few: ids.length <= (movable ? 3 : 6) }]}>
        {#each ids.flatMap((id) => table.view.get('seat/', id) ?? []) as seat (seat.id)}
          {#snippet name()}<SeatBadge {seat} away={seat.hasPhone && !seat.online} /><span class="clip">
              {seat.name}
            </span>{/snippet}
          {#if sides && movable}
            <button
              class="button name"
              onclick={() => table.send({ action: 'set-pov-team', seat: seat.id, team: 1 - team })}
            >
              {@render name()}
            </button>
          {:else}
            <p class="name">{@render name()}</p>
          {/if}
        {:else}
          <p class="muted empty">Nobody yet. Scan the code to join.</p>
        {/each}
      </div>
    </section>
  {/each}
</div>

<style>
  .lineup {
    display: flex;
    flex: 1;
    gap: 0.6em;
    min-height: 0;
  }

  section {
    flex: 1 1 0;
    min-width: 0;
    padding: 0.5em;
    overflow: auto;
    border-top: 3px solid var(--team);
    border-radius: var(--radius);
    background: #0005;
  }

  h2 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    margin-bottom: 0.4em;
    color: var(--team);
    font-size: 1.1em;
  }

  small {
    color: var(--muted);
    font: max(12px, 0.62em) var(--font-text);
    letter-spacing: 0;
  }

  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.4em, 1fr));
    gap: 4px;
  }

  /* While there is height for a row each, names are not cut short to make columns. */
  .few {
    grid-template-columns: minmax(0, 1fr);
  }

  .name {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: start;
    min-height: max(var(--touch), 2.4em);
    padding: 0 0.3em;
  }

  p.name {
    min-height: 2.3em;
  }

  .empty {
    grid-column: 1 / -1;
  }
</style>
