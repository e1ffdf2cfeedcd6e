<!-- How the box is doing, a test of its parts, and its power. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { Trial } from '../../protocol/table';
  import HoldButton from '../../ui/HoldButton.svelte';
  import FingerCount from './FingerCount.svelte';

  const PARTS = { PIEZO: 'Buzzer', MOTOR: 'Motor', HAPTICS: 'Haptic driver', KNOB: 'Knob', RING: 'LED ring' };
  const CONDITIONS = { OK: 'Ready', ABSENT: 'None', FAILED: 'Failed' };
  const TRIALS: [Trial, string][] = [
    ['BEEP', 'Beep'],
    ['BUZZ', 'Buzz'],
    ['LIGHT', 'Light'],
  ];
  const table = useTable();
  const status = $derived(table.view.get('box-status')?.status);
  let counting = $state(false);
</script>

{#snippet fact(name: string, value: string, bad: boolean)}
  <div>
    <dt class="muted">{name}</dt>
    <dd class={{ problem: bad }}>{value}</dd>
  </div>
{/snippet}

{#if status}
  {const { celsius, undervoltage, freeMegabytes } = $derived(status.vitals)}
  <dl>
    {#if celsius !== null}{@render fact('Temperature', `${celsius} °C`, celsius >= 80)}{/if}
    {#if undervoltage !== null}{@render fact('Power supply', undervoltage ? 'Too weak' : 'Steady', undervoltage)}{/if}
    {@render fact('Free space', `${(freeMegabytes / 1000).toFixed(1)} GB`, freeMegabytes < 300)}
    {#each status.parts as { kind, condition } (kind)}
      {@render fact(PARTS[kind], CONDITIONS[condition], condition === 'FAILED')}
    {/each}
  </dl>
  <div class="row" role="group" aria-label="Hardware test">
    {#if table.screen === 'table'}
      <button class="button" onclick={() => (counting = true)}>Count my fingers</button>
    {/if}
    {#each TRIALS as [trial, name] (trial)}
      <button class="button" onclick={() => table.send({ action: 'try-hardware', trial })}>{name}</button>
    {/each}
    {#if table.view.get('box')?.feel.quiet}<span class="muted">Quiet mode is on.</span>{/if}
  </div>
  {#if status.network}
    <div class="row">
      <HoldButton onhold={() => table.send({ action: 'restart-box' })}>Restart</HoldButton>
      <HoldButton onhold={() => table.send({ action: 'shut-down' })}>Shut down</HoldButton>
      <span class="muted">Pulling the plug is fine too.</span>
    </div>
  {/if}
{/if}
{#if counting}<FingerCount onclose={() => (counting = false)} />{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
    margin: 0;
  }

  dl div {
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--ground);
  }

  dd {
    margin: 0;
    font-size: 1.2em;
    font-weight: 600;
  }
</style>
