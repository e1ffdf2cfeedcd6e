<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CharacterSheet, Pool, Refill } from '../../../protocol/tabletop';

  let { counters, edit }: { counters: Pool[]; edit: (change: Partial<CharacterSheet>) => unknown } = $props();
  const REFILLS: Partial<Record<Refill, string>> = { LONG_REST: 'Long rest', SHORT_REST: 'Short rest', NEVER: 'Never' };
  let name = $state('');
  let most = $state(1);
  let refill = $state<Refill>('LONG_REST');

  function add(event: SubmitEvent): void {
    event.preventDefault();
    edit({ counters: [...counters.filter((old) => old.name !== name.trim()), { name: name.trim(), most, refill }] });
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
      onclick={() => edit({ counters: counters.filter((other) => other !== counter) })}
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
