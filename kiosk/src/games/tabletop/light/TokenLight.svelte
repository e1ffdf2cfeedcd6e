<!-- The light that the selected tokens carry, and their darkvision, on a scene where that matters. -->
<script lang="ts">
  import type { Preset } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import RangeField from '../sight/RangeField.svelte';
  import { PRESETS } from './lights.svelte';

  const desk = useDesk();
  const { view } = desk.table;
  const tokens = $derived(desk.selection);
  const senses = $derived(view.get('senses/', tokens[0]));
  const seesForTheParty = $derived(['PLAYER', 'ALLY'].includes(desk.source.token(tokens[0])?.look.kind ?? ''));

  function carry(preset: string): void {
    void desk.send({ action: 'carry-light', tokens, preset: preset ? (preset as Preset) : null });
  }
</script>

{#if view.get('lighting')?.ambient !== 'DAY'}
  <div class="line">
    <label class="labelled">
      <span>Carries</span>
      <select class="field" value={senses?.light ?? ''} onchange={(event) => carry(event.currentTarget.value)}>
        <option value="">No light</option>
        {#each Object.entries(PRESETS) as [preset, name] (preset)}<option value={preset}>{name}</option>{/each}
      </select>
    </label>
    {#if seesForTheParty}
      <RangeField
        label="Darkvision,"
        empty="None"
        feet={senses?.darkvision}
        onchange={(feet) => desk.send({ action: 'set-darkvision', tokens, feet })}
      />
    {/if}
  </div>
{/if}
