<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { CharacterSheet, DamageType, SheetAttack, SheetView, WeaponKind } from '../../../protocol/tabletop';
  import { DAMAGE_TYPES, WEAPONS } from '../actions/lists';
  import { titleOf } from '../actions/words';
  import NumberField from '../NumberField.svelte';

  let { view, edit }: { view: SheetView; edit: (change: Partial<CharacterSheet>) => unknown } = $props();
  const attacks = $derived(view.sheet.attacks);
  const change = (at: number, part: Partial<SheetAttack>): unknown =>
    edit({ attacks: attacks.map((old, i) => (i === at ? { ...old, ...part } : old)) });

  function add(list: HTMLSelectElement): void {
    const weapon = list.value as WeaponKind;
    let name = titleOf(weapon);
    for (let copy = 2; attacks.some((old) => old.name === name); copy++) name = `${titleOf(weapon)} ${copy}`;
    edit({ attacks: [...attacks, { name, weapon, toHit: null, damage: null, type: null }] });
    list.value = '';
  }
</script>

<h3>Attacks</h3>
{#each attacks as attack, i (i)}
  {const effect = $derived(view.usable[i]?.action.effects[0])}
  <fieldset aria-label={attack.name}>
    <div class="line">
      <input
        class="field"
        aria-label="Name"
        value={attack.name}
        onchange={(event) => change(i, { name: event.currentTarget.value })}
      />
      <button
        class="button icon quiet"
        aria-label="Remove {attack.name}"
        onclick={() => edit({ attacks: attacks.filter((other) => other !== attack) })}
      >
        <X size={18} />
      </button>
    </div>
    <div class="line">
      <NumberField label="To hit" value={effect?.number ?? 0} onchange={(toHit) => change(i, { toHit })} />
      <label class="labelled">
        Damage<input
          class="field"
          autocapitalize="off"
          value={effect?.damage[0]?.dice}
          onchange={(event) => change(i, { damage: event.currentTarget.value.trim() || null })}
        />
      </label>
      <label class="labelled">
        Type
        <select
          class="field"
          value={effect?.damage[0]?.type}
          onchange={(event) => change(i, { type: event.currentTarget.value as DamageType })}
        >
          {#each DAMAGE_TYPES as type (type)}<option value={type}>{titleOf(type)}</option>{/each}
        </select>
      </label>
    </div>
  </fieldset>
{/each}
<select class="field" aria-label="Add a weapon" onchange={(event) => add(event.currentTarget)}>
  <option value="">Add a weapon…</option>
  {#each WEAPONS as weapon (weapon)}<option value={weapon}>{titleOf(weapon)}</option>{/each}
</select>

<style>
  fieldset {
    display: grid;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0 0 8px;
    border: 0;
    border-bottom: 1px solid var(--line);
  }
  .labelled .field {
    padding-inline: 6px;
  }
</style>
