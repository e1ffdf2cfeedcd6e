<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import type { Pool, Refill } from '../../../protocol/tabletop';

  let { hero, counters }: { hero: string; counters: Pool[] } = $props();

  const table = useTable();
  const REFILLS: Partial<Record<Refill, string>> = { LONG_REST: 'Long rest', SHORT_REST: 'Short rest', NEVER: 'Never' };
  let name = $state('');
  let most = $state(1);
  let refill = $state<Refill>('LONG_REST');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    void table.send({ action: 'add-counter', hero, counter: { name: name.trim(), most, refill } });
    name = '';
  }
</script>

<h3>Counters</h3>
{#each counters as counter (counter.name)}
  <p class="line">
    <span class="grow">{counter.name} <span class="muted">{counter.most} · {REFILLS[counter.refill]}</span></span>
    <button
      class="button icon quiet"
      aria-label="Remove {counter.name}"
      onclick={() => table.send({ action: 'remove-counter', hero, pool: counter.name })}
    >
      <X size={18} />
    </button>
  </p>
{/each}
<form onsubmit={add}>
  <label class="labelled">
    Counter<input class="field" placeholder="Rage, ki, arrows…" maxlength="40" required bind:value={name} />
  </label>
  <label class="labelled">
    How many<input class="field" type="number" min="1" max="9999" required bind:value={most} />
  </label>
  <label class="labelled">
    Comes back<select class="field" bind:value={refill}>
      {#each Object.entries(REFILLS) as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  </label>
  <button class="button">Add</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 6px;
    align-items: end;
  }
</style>
