<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import type { Display, SoundOutput } from '../../protocol/table';
  import Choice from '../../ui/Choice.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { percent } from './tabs';

  const OUTPUTS: [SoundOutput, string][] = [
    ['USB_FIRST', 'USB speaker, if there is one'],
    ['HDMI', 'HDMI'],
  ];
  const table = useTable();
  const display = $derived(table.view.get('box')?.display);

  function set(change: Partial<Display>): void {
    if (display)
      void table.send({ action: 'set-display', display: { ...display, ...change }, only: Object.keys(change) });
  }
</script>

{#if display}
  {#if table.view.get('box-status')?.status.vitals.hasBacklight}
    <Stepper
      label="Brightness"
      value={display.brightness}
      min={10}
      max={100}
      step={10}
      show={percent}
      onchange={(brightness) => set({ brightness })}
    />
  {/if}
  <Choice
    label="Rotation"
    value={display.quarterTurns}
    options={[
      [0, '0°'],
      [1, '90°'],
      [2, '180°'],
      [3, '270°'],
    ]}
    onchange={(quarterTurns) => set({ quarterTurns })}
  />
  <Choice label="Sound output" value={display.sound} options={OUTPUTS} onchange={(sound) => set({ sound })} />
  <Stepper
    label="Speaker volume"
    value={display.speakerVolume}
    min={0}
    max={100}
    step={10}
    show={percent}
    onchange={(speakerVolume) => set({ speakerVolume })}
  />
{/if}
