<!-- The games that the box remembers, the latest first, and their export. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { inKiosk } from '../../../link/kiosk';
  import { useTable } from '../../../link/table.svelte';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import { ordinal } from '../../../ui/ordinal';
  import { pointsText, timeTaken } from '../format';
  import { reportDate } from './date.svelte';

  const table = useTable();
  const all = $derived(
    table.view
      .all('finished/')
      .map(({ result }) => result)
      .sort((a, b) => b.number - a.number),
  );
  const names = $derived(
    all.map(({ name }) => name).filter((name, index, list) => name && list.indexOf(name) === index),
  );
  const mayRemove = $derived(['TABLE', 'DM'].includes(table.me?.role ?? '') && table.view.get('box')?.mayChange);
  let only = $state<string>();
  reportDate(table);

  async function save(): Promise<void> {
    try {
      const href = URL.createObjectURL(await table.http.download('/api/boardgame/results.csv', () => {}));
      Object.assign(document.createElement('a'), { href, download: 'results.csv' }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      table.say((error as Error).message);
    }
  }
</script>

{#if all.length}
  <div class="row">
    {#if inKiosk}<p class="muted">A phone or the DM's page can export these.</p>
    {:else}<button class="button" onclick={save}><Download size={18} />Export as CSV</button>{/if}
    {#each names.length > 1 ? names : [] as name (name)}
      <button class="button" aria-pressed={only === name} onclick={() => (only = only === name ? undefined : name)}>
        {name}
      </button>
    {/each}
  </div>
{/if}
<ol aria-label="Results">
  {#each all.filter(({ name }) => !only || !names.includes(only) || name === only) as { id, name, date, finishes } (id)}
    <li>
      <div>
        <b>{name || 'A game'}</b> <span class="muted">{date}</span>
        <p>
          {#each finishes as finish (finish.player)}
            <span class={{ won: finish.place === 1 }} style:border-color={finish.colour}>
              <small class="muted">{ordinal(finish.place)}</small>
              {finish.name}
              <b class="score">{pointsText(finish.score)}</b>
              <small class="muted">{finish.usedMs ? timeTaken(finish.usedMs) : ''}</small>
            </span>
          {/each}
        </p>
      </div>
      {#if mayRemove}<HoldButton onhold={() => table.send({ action: 'remove-result', finished: id })}>
          <Trash size={18} aria-label="Remove" />
        </HoldButton>{/if}
    </li>
  {:else}
    <li class="muted">A game is listed here when it ends.</li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }
  li div {
    flex: 1;
    min-width: 0;
  }
  li p {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 14px;
    margin-top: 4px;
  }
  p span {
    padding-left: 6px;
    border-left: 4px solid;
  }
  /* Set apart, or "Player 5" and 12 points read as one number. */
  .score {
    margin-left: 2px;
    padding: 0 7px;
    border-radius: 6px;
    background: var(--ivory);
    color: var(--ink);
  }

  .won {
    color: var(--brass-light);
  }
  button {
    max-width: 100%;
  }
</style>
