<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { useTable } from '../../../link/table.svelte';
  import type { Mixer, MixerView, Output } from '../../../protocol/tabletop';
  import IconButton from '../desk/IconButton.svelte';

  const OUTPUTS: [Output, string][] = [
    ['BOX', 'The box'],
    ['PROJECTOR', 'The projector'],
    ['SPARE_TABLE', 'A spare table screen'],
    ['DM', 'The DM’s screen'],
  ];
  let { view }: { view: MixerView } = $props();
  const table = useTable();

  function set(part: Partial<Mixer>): void {
    void table.send({ action: 'set-mixer', mixer: { ...view.mixer, ...part }, only: Object.keys(part) });
  }
</script>

{#snippet volume(label: string, bus: 'ambience' | 'effects')}
  <label class="labelled">
    {label}
    <input
      type="range"
      step="5"
      value={view.mixer[bus]}
      onchange={(event) => set({ [bus]: event.currentTarget.valueAsNumber })}
    />
  </label>
{/snippet}

<div class="line">
  <label class="labelled">
    Play on
    <select
      class="field"
      value={view.mixer.output}
      onchange={(event) => set({ output: event.currentTarget.value as Output })}
    >
      {#each OUTPUTS as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
</div>
{#if !view.connected}<p class="note problem">That screen is not showing the tabletop, so nothing will play.</p>{/if}
<div class="line">
  {@render volume('Ambience volume', 'ambience')}
  <IconButton
    label="Pause the ambience"
    caption="Pause"
    icon={Pause}
    pressed={view.mixer.paused}
    onclick={() => set({ paused: !view.mixer.paused })}
  />
</div>
<div class="line">
  {@render volume('Effects volume', 'effects')}
  <IconButton
    label="Stop the effects"
    caption="Stop"
    icon={VolumeX}
    onclick={() => table.send({ action: 'stop-effects' })}
  />
</div>

<style>
  input {
    height: 28px;
    margin: 0;
  }
</style>
