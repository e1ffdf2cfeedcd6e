<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../../link/table.svelte';
  import type { DamageType, EditAttack, SheetView, WeaponKind } from '../../../protocol/tabletop';
  import { DAMAGE_TYPES, WEAPONS } from '../../../protocol/lists';
  import { titleOf } from '../action/words';
  import NumberField from '../common/NumberField.svelte';

  let { hero, view }: { hero: string; view: SheetView } = $props();

  const table = useTable();
  const attacks = $derived(view.sheet.attacks);
  const added = $derived(table.waitingTo('add-attack').filter((one) => one.hero === hero));

  /** What it will be called once the renames that are on their way have landed. */
  function nameToBe(name: string): string {
    return table
      .waitingTo('edit-attack')
      .reduce((now, one) => (one.hero === hero && one.called === now ? (one.name ?? now) : now), name);
  }

  const change = (
    name: string,
    part: Partial<Pick<EditAttack, 'name' | 'toHit' | 'damage' | 'type'>>,
  ): Promise<unknown> => table.send({ action: 'edit-attack', hero, called: nameToBe(name), ...part });

  /** Whether it is taken or refused, the field ends with what the sheet has. */
  async function retype(
    field: HTMLInputElement,
    name: string,
    part: 'name' | 'damage',
    saved: () => string | undefined,
  ): Promise<void> {
    const typed = field.value;
    await change(name, { [part]: typed });
    if (field.value === typed) field.value = saved() ?? '';
  }

  function add(list: HTMLSelectElement): void {
    void table.send({ action: 'add-attack', hero, name: titleOf(list.value), weapon: list.value as WeaponKind });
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
        onchange={(event) => retype(event.currentTarget, attack.name, 'name', () => attacks[i]?.name)}
      />
      <button
        class="button icon quiet"
        aria-label="Remove {attack.name}"
        onclick={() => table.send({ action: 'remove-attack', hero, called: nameToBe(attack.name) })}
      >
        <X size={18} />
      </button>
    </div>
    <div class="line">
      <NumberField label="To hit" value={effect?.number ?? 0} onchange={(toHit) => change(attack.name, { toHit })} />
      <label class="labelled">
        Damage<input
          class="field"
          autocapitalize="off"
          value={effect?.damage[0]?.dice}
          onchange={(event) =>
            retype(
              event.currentTarget,
              attack.name,
              'damage',
              () => view.usable[i]?.action.effects[0]?.damage[0]?.dice,
            )}
        />
      </label>
      <label class="labelled">
        Type
        <select
          class="field"
          value={effect?.damage[0]?.type}
          onchange={(event) => change(attack.name, { type: event.currentTarget.value as DamageType })}
        >
          {#each DAMAGE_TYPES as type (type)}<option value={type}>{titleOf(type)}</option>{/each}
        </select>
      </label>
    </div>
  </fieldset>
{/each}
{#each added as { name }, i (i)}<p class="muted">{name}, waiting…</p>{/each}
<select class="field" aria-label="Add a weapon" onchange={(event) => add(event.currentTarget)}>
  <option value="">Add a weapon…</option>
  {#each [...WEAPONS].sort() as weapon (weapon)}<option value={weapon}>{titleOf(weapon)}</option>{/each}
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
