<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { realDice } from '../roll/realDice.svelte';

  let { hero, mayRoll = true }: { hero: string; mayRoll?: boolean } = $props();
  const table = useTable();
  const saves = $derived(table.view.get('tally/', hero)?.deathSaves ?? { successes: 0, failures: 0 });
  const dead = $derived(table.view.get('vitals/', hero)?.dead);
  const isDm = table.screen === 'dm';
  const round = $derived(table.view.get('combat/', 'live')?.turn.round);
  const hasRolled = $derived(!isDm && !!round && table.view.get('tally/', hero)?.savedIn === round);
  const marks = (count: number): string => '●'.repeat(count) + '○'.repeat(3 - count);
</script>

<p class="line" role="img" aria-label="Death saves: {saves.successes} passed, {saves.failures} failed">
  <b class="grow">{dead ? 'Dead' : saves.successes > 2 ? 'Stable' : 'Dying'}</b>
  <span class="good">{marks(saves.successes)}</span><span class="problem">{marks(saves.failures)}</span>
</p>
{#if mayRoll && !hasRolled && !dead && saves.successes < 3}
  <div class="line">
    <button
      class="button primary grow"
      data-once
      onclick={() => realDice.send(table, { action: 'roll-death-save', hero })}
    >
      Roll a death save
    </button>
    {#if isDm}<button class="button" onclick={() => table.send({ action: 'stabilise', hero })}>Stabilise</button>{/if}
  </div>
{/if}

<style>
  span {
    font-size: 20px;
    letter-spacing: 2px;
  }
  .good {
    color: var(--good);
  }
</style>
