<!-- What a creature can spend, and what it is concentrating on. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { useTable } from '../../../link/table.svelte';
  import { isCasting } from './ways';

  let { token, scene }: { token: string; scene?: string } = $props();
  const table = useTable();
  const tally = $derived(table.view.get('tally/', token));
  // A casting is listed among the effects, with its time left.
  const held = $derived(tally?.concentration && !isCasting(table, token, tally.concentration));
  const spend = (pool: string, spend: number): unknown =>
    table.send({ action: 'edit-tally', scene, token, pool, spend });
</script>

{#if tally && (held || tally.pools.length)}
  <ul>
    {#if held}
      <li class="line">
        <span class="grow clip">Concentrating on {tally.concentration}</span>
        <button
          class="button quiet"
          onclick={() => table.send({ action: 'edit-tally', scene, token, concentration: '' })}
        >
          Let go
        </button>
      </li>
    {/if}
    {#each tally.pools as { name, left, most } (name)}
      <li class="line">
        <span class="grow clip">{name}</span>
        <button class="button icon quiet" aria-label="Spend: {name}" disabled={!left} onclick={() => spend(name, 1)}>
          <Minus size={16} />
        </button>
        <output aria-label={name}><b>{left}</b>/{most}</output>
        <button
          class="button icon quiet"
          aria-label="Regain: {name}"
          disabled={left === most}
          onclick={() => spend(name, -1)}
        >
          <Plus size={16} />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li.line {
    gap: 0;
  }
  output {
    min-width: 2.6em;
    color: var(--muted);
    text-align: center;
  }
  b {
    color: var(--ivory);
  }
</style>
