<!-- Each die of a roll, with the dropped ones struck out. -->
<script lang="ts">
  import type { Roll } from '../protocol/tabletop';
  import { signed } from '../ui/signed';

  let { roll }: { roll: Roll } = $props();
</script>

<span class="pips">
  {#each roll.dice as die, i (i)}
    <svelte:element this={die.kept ? 'span' : 's'} class="die" title="d{die.sides}">
      {die.minus ? '−' : ''}{die.value}{die.raisedTo ? `→${die.raisedTo}` : ''}
    </svelte:element>
  {/each}
  {#if roll.modifier}<span>{signed(roll.modifier)}</span>{/if}
</span>

<style>
  .pips {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 0.2em;
    justify-content: inherit;
    font-weight: 700;
  }

  .die {
    min-width: 1.5em;
    padding: 0 0.2em;
    border-radius: 0.3em;
    box-shadow: inset 0 0 0 1px;
    text-align: center;
  }

  s.die {
    box-shadow: none;
    font-weight: 400;
  }
</style>
