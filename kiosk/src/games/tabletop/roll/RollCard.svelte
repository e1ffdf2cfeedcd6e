<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { RollView } from '../../../protocol/tabletop';
  import Pips from '../../../dice/Pips.svelte';

  let { thrown, small }: { thrown: RollView; small: boolean } = $props();
  const table = useTable();
  const roll = $derived(thrown.roll);
</script>

<div class={['parchment line', { small, best: roll.natural === 20, worst: roll.natural === 1 }]}>
  <strong>{roll.total}</strong>
  <span class="grow">
    <span class="formula">
      {#if table.view.get('own-roll/', thrown.id)}Your roll:{/if}
      {roll.formula}{roll.natural ? ` · natural ${roll.natural}` : ''}
    </span>
    {#if roll.dice.length > 1 || roll.total !== roll.dice[0]?.value}<Pips {roll} />{/if}
  </span>
</div>

<style>
  div {
    gap: 0.7em;
    max-width: min(100%, 30em);
    padding: 0.45em 1em;
  }

  .small {
    font-size: 0.75em;
  }

  strong {
    font-size: 2.3em;
    font-weight: 800;
    line-height: 1.1;
    white-space: nowrap;
    animation: land 1300ms backwards;
  }

  .formula {
    display: block;
    font-weight: 600;
  }

  .best strong {
    color: #0a4d1c;
  }

  .worst strong {
    color: #7d0e06;
  }

  @keyframes land {
    from,
    85% {
      opacity: 0;
      scale: 1.6;
    }
  }
</style>
