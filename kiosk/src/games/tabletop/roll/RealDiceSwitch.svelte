<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { useTable } from '../../../link/table.svelte';
  import { realDice } from './realDice.svelte';

  let { labelled = true }: { labelled?: boolean } = $props();
  const table = useTable();
  const on = $derived(realDice.isOn(table));
</script>

{#if !table.view.get('house-rules')?.rules.boxRollsOnly}
  <button
    class={['button', { 'icon quiet': !labelled }]}
    aria-label="I roll real dice"
    title="I roll real dice"
    aria-pressed={on}
    onclick={() => realDice.turn(table, !on)}
  >
    <Hand size={18} />{#if labelled}I roll real dice{/if}
  </button>
{/if}
