<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { Feel, Trial } from '../../protocol/table';
  import Choice from '../../ui/Choice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { percent } from './tabs';

  const table = useTable();
  const feel = $derived(table.view.get('box')?.feel);
  const parts = $derived(table.view.get('box-status')?.status.parts ?? []);

  function set(change: Partial<Feel>, trial?: Trial): void {
    if (feel) void table.send({ action: 'set-feel', feel: { ...feel, ...change }, only: Object.keys(change) });
    if (trial) table.tell({ action: 'try-hardware', trial });
  }
</script>

{#if feel}
  <Choice
    label="Quiet mode: no buzzer, no motor"
    value={feel.quiet}
    options={[
      [false, 'Off'],
      [true, 'On'],
    ]}
    onchange={(quiet) => set({ quiet })}
  />
  <Stepper
    label="Buzzer volume"
    value={feel.volume}
    min={0}
    max={100}
    step={10}
    show={percent}
    onchange={(volume) => set({ volume }, 'BEEP')}
  />
  <Stepper
    label="Vibration strength"
    value={feel.strength}
    min={0}
    max={100}
    step={10}
    show={percent}
    onchange={(strength) => set({ strength }, 'BUZZ')}
  />
  {#if parts.some((part) => part.kind === 'HAPTICS' && part.condition !== 'ABSENT')}
    <Choice
      label="Motor on the haptic driver"
      value={feel.linearMotor}
      options={[
        [false, 'Spinning (ERM)'],
        [true, 'Linear (LRA)'],
      ]}
      onchange={(linearMotor) => set({ linearMotor }, 'BUZZ')}
    />
  {/if}
{/if}
