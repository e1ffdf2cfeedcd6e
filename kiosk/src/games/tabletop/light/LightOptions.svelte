<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { EditLight, Preset } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import RangeField from '../sight/RangeField.svelte';
  import AmbientSwitch from './AmbientSwitch.svelte';
  import { lighting, PRESETS } from './lights.svelte';

  const desk = useDesk();
  const picked = $derived(desk.table.view.get('light/', lighting.picked));

  function edit(change: Partial<Omit<EditLight, 'action'>>): Promise<unknown> {
    return desk.send({ action: 'edit-light', light: picked?.id ?? '', ...change });
  }

  onDestroy(() => (lighting.picked = undefined));
</script>

<AmbientSwitch />
<div class="line presets">
  {#each Object.keys(PRESETS) as Preset[] as preset (preset)}
    <button class="button" aria-pressed={lighting.preset === preset} onclick={() => (lighting.preset = preset)}>
      {PRESETS[preset]}
    </button>
  {/each}
</div>
{#if picked}
  {const { glow, lit } = $derived(picked.light)}
  <div class="line">
    <RangeField label="Bright" empty="" feet={glow.bright} onchange={(bright) => edit({ bright })} />
    <RangeField label="Dim" empty="" feet={glow.dim} onchange={(dim) => edit({ dim })} />
    <input
      type="color"
      aria-label="Colour"
      value={glow.colour}
      onchange={(event) => edit({ colour: event.currentTarget.value })}
    />
  </div>
  <div class="line">
    <button class="button" aria-pressed={lit} onclick={() => edit({ lit: !lit })}>Lit</button>
    <button class="button" aria-pressed={glow.flickers} onclick={() => edit({ flickers: !glow.flickers })}>
      Flickers
    </button>
    <button
      class="button quiet"
      onclick={() => desk.offerUndo(desk.send({ action: 'remove-light', light: picked.id }), 'Removed the light.')}
    >
      Delete
    </button>
  </div>
{:else}
  <p class="note">
    {desk.table.view.get('lighting')?.ambient === 'DAY'
      ? 'Click to place a light. Lights show once the scene is dim or dark.'
      : 'Click to place a light. Click one to change it, or drag it.'}
  </p>
{/if}

<style>
  .presets {
    gap: 4px;
  }

  .presets .button {
    padding: 0 9px;
  }

  input {
    flex: none;
    align-self: end;
    width: var(--touch);
    height: var(--touch);
    padding: 0;
    border: 0;
    background: none;
  }
</style>
