<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import { useTable } from '../../../link/table.svelte';
  import { realDice } from './realDice.svelte';

  let { labelled = true }: { labelled?: boolean } = $props();
  const table = useTable();
</script>

{#if !table.view.get('house-rules')?.rules.boxRollsOnly}
  <button
    class={['button', { 'icon quiet': !labelled }]}
    aria-label="I roll real dice"
    title="I roll real dice"
    aria-pressed={realDice.on}
    onclick={() => (realDice.on = !realDice.on)}
  >
    <Hand size={18} />{#if labelled}I roll real dice{/if}
  </button>
{/if}
