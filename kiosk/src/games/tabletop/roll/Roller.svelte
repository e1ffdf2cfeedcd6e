<!-- Dice with a modifier and advantage, or a typed formula. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { signed } from '../../../ui/signed';
  import DiceRow from './DiceRow.svelte';
  import { realDice } from './realDice.svelte';

  let { shown = true, onrolled }: { shown?: boolean; onrolled?: () => void } = $props();
  const table = useTable();
  const MODIFIERS = Array.from({ length: 26 }, (_, i) => i - 5);
  let modifier = $state(0);
  let keep = $state('');
  let formula = $state('');
  let problem = $state<string>();

  async function roll(text: string): Promise<void> {
    problem = (await realDice.ask(table, { action: 'roll-dice', formula: text, shown })).message;
    if (!problem) onrolled?.();
  }
</script>

<div class="line">
  <select class="field modifier" aria-label="Modifier" title="Modifier" bind:value={modifier}>
    {#each MODIFIERS as value (value)}<option {value}>{signed(value)}</option>{/each}
  </select>
  {#each [['kh1', 'Advantage'], ['kl1', 'Disadvantage']] as [rule = '', label] (rule)}
    <button class="button grow" aria-pressed={keep === rule} onclick={() => (keep = keep === rule ? '' : rule)}>
      {label}
    </button>
  {/each}
</div>
<DiceRow onroll={(die) => roll((keep ? `2${die}${keep}` : die) + (modifier ? signed(modifier) : ''))} />
<form class="line" onsubmit={(event) => (event.preventDefault(), roll(formula))}>
  <input
    class="field"
    aria-label="Formula"
    placeholder="2d6+3 fire, d20+5 adv"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    bind:value={formula}
  />
  <button class="button">Roll</button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  .modifier {
    width: 72px;
    padding-right: 0;
  }

  .line > .button.grow {
    flex-basis: auto;
    padding: 0;
    font-size: 14px;
  }
</style>
