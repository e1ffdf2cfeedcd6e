<!-- Every change that this screen may know of, the newest first, each with its own Undo. -->
<script lang="ts">
  import { signed } from '../../../ui/signed';
  import { pointsText } from '../format';
  import type { Match } from '../match.svelte';

  let { match }: { match: Match } = $props();
  const changes = $derived(match.table.view.all('change/').sort((a, b) => b.index - a.index));
</script>

<ol aria-label="History">
  {#each changes as { id, player, line, points } (id)}
    <li style:border-color={match.player(player)?.colour}>
      <span class="clip">{match.player(player)?.title} <span class="muted">{line}</span></span>
      <b>{line === null && points !== null ? signed(points) : pointsText(points)}</b>
      <button class="button" disabled={!!match.end} onclick={() => match.send({ action: 'undo-change', change: id })}>
        Undo
      </button>
    </li>
  {:else}
    <li class="muted">Nothing has been scored here yet.</li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 14px;
    align-items: center;
    min-width: 0;
    padding-left: 10px;
    border-left: 5px solid transparent;
  }
  .clip {
    flex: 1;
  }
</style>
