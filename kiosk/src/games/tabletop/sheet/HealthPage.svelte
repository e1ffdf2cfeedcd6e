<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import Dying from '../action/Dying.svelte';
  import Pools from '../action/Pools.svelte';
  import { conditionColour } from '../common/conditions';
  import Effects from '../effect/Effects.svelte';
  import { withoutMarks } from '../effect/marks';
  import { realDice } from '../roll/realDice.svelte';
  import HitPoints from '../common/HitPoints.svelte';
  import NumberField from '../common/NumberField.svelte';
  import { describeCondition } from '../common/party';

  let { hero, onescape }: { hero: string; onescape: () => void } = $props();
  const table = useTable();
  const vitals = $derived(table.view.get('vitals/', hero));

  function add(by: number): unknown {
    const scene = table.view.get('board/', 'desk')?.scene;
    return table.send(scene ? { action: 'change-hp', scene, tokens: [hero], by } : { action: 'change-own-hp', by });
  }
</script>

{#if vitals}
  {const { stats, conditions } = $derived(vitals)}
  {#if stats.maxHp && !stats.hp}<Dying {hero} />{/if}
  <HitPoints {stats} onchange={(change) => table.send({ action: 'set-hero-stats', hero, ...change })} onadd={add} />
  <div class="line">
    <NumberField
      label="Temporary"
      value={table.view.get('tally/', hero)?.temporaryHp ?? 0}
      onchange={(temporaryHp) => table.send({ action: 'edit-tally', token: hero, temporaryHp })}
    />
    <button class="button" data-once onclick={() => realDice.send(table, { action: 'spend-hit-die', hero })}>
      Spend a hit die
    </button>
  </div>
  <Effects {onescape} token={hero} side={table.screen === 'dm' ? 'desk' : 'live'} />
  <div class="row">
    {#each withoutMarks(table, hero, conditions) as condition (condition.name)}
      <button
        class="button"
        style:border-color={conditionColour(condition.name)}
        title="Clear"
        onclick={() => table.send({ action: 'clear-condition', hero, name: condition.name })}
      >
        {describeCondition(condition)}<X size={14} />
      </button>
    {:else}
      {#if !conditions.length}<p class="muted">No conditions</p>{/if}
    {/each}
  </div>
  <Pools token={hero} />
{/if}
