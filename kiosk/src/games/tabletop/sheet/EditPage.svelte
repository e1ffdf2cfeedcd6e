<!-- Class, level and six scores fill in the rest, and any number can be typed over. Each change is saved as it is made. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { CharacterClass, CharacterSheet, SheetView, Skill } from '../../../protocol/tabletop';
  import { ABILITIES, CLASSES, DAMAGE_TYPES, SKILLS } from '../actions/lists';
  import { titleOf } from '../actions/words';
  import NumberField from '../NumberField.svelte';
  import EditAttacks from './EditAttacks.svelte';
  import EditCounters from './EditCounters.svelte';
  import EditSpells from './EditSpells.svelte';
  import { editSheet } from './figures';

  let { hero, view }: { hero: string; view: SheetView } = $props();
  const table = useTable();
  const sheet = $derived(view.sheet);
  const stats = $derived(table.view.get('vitals/', hero)?.stats);
  const edit = (change: Partial<CharacterSheet>): unknown => editSheet(table, hero, change);
  const toggled = <T,>(list: T[], one: T): T[] =>
    list.includes(one) ? list.filter((other) => other !== one) : [...list, one];

  /** None, then trained, then expert. */
  function train(skill: Skill): void {
    if (sheet.expertise.includes(skill)) edit({ expertise: toggled(sheet.expertise, skill) });
    else
      edit({
        skills: toggled(sheet.skills, skill),
        expertise: sheet.skills.includes(skill) ? [...sheet.expertise, skill] : sheet.expertise,
      });
  }

  function nameOf(key: string): string {
    const [kind = '', which = ''] = key.split(':');
    const names: Record<string, string> = {
      proficiency: 'Proficiency',
      'spell-attack': 'Spell attack',
      'spell-dc': 'Spell DC',
      save: `${which} save`,
      slots: `Level ${which} slots`,
    };
    return names[kind] ?? titleOf(which);
  }
</script>

<div class="line">
  <label class="labelled">
    Class
    <select
      class="field"
      value={sheet.cls ?? ''}
      onchange={(event) => edit({ cls: (event.currentTarget.value || null) as CharacterClass | null })}
    >
      {#each CLASSES as cls (cls)}<option value={cls}>{titleOf(cls)}</option>{/each}
      <option value="">Another</option>
    </select>
  </label>
  <NumberField label="Level" value={sheet.level} onchange={(level) => edit({ level })} />
</div>
<div class="numbers">
  {#each ABILITIES as ability, i (ability)}
    <NumberField
      label={ability}
      value={sheet.scores[i] ?? 10}
      onchange={(score) => edit({ scores: sheet.scores.map((old, at) => (at === i ? score : old)) })}
    />
  {/each}
  {#if stats}
    {#each [['maxHp', 'Max HP'], ['ac', 'AC'], ['initiative', 'Initiative']] as const as [field, label] (field)}
      <NumberField
        {label}
        value={stats[field]}
        onchange={(value) => table.send({ action: 'set-hero-stats', hero, [field]: value })}
      />
    {/each}
  {/if}
</div>
{#if stats && stats.maxHp !== view.usualHp}
  <button class="button quiet" onclick={() => table.send({ action: 'set-hero-stats', hero, maxHp: view.usualHp })}>
    Use the usual {view.usualHp} hit points
  </button>
{/if}
<h3>Skills <small class="muted">Tap again for expertise</small></h3>
<div class="chips">
  {#each SKILLS as skill (skill)}
    {const expert = $derived(sheet.expertise.includes(skill))}
    <button class="button" aria-pressed={expert || sheet.skills.includes(skill)} onclick={() => train(skill)}>
      {titleOf(skill)}{expert ? ' ×2' : ''}
    </button>
  {/each}
</div>
<EditAttacks {view} {edit} />
<EditSpells {hero} {view} />
<EditCounters counters={sheet.counters} {edit} />
<details>
  <summary>Resistances</summary>
  <div class="chips">
    {#each DAMAGE_TYPES as type (type)}
      <button
        class="button"
        aria-pressed={sheet.resistances.includes(type)}
        onclick={() => edit({ resistances: toggled(sheet.resistances, type) })}
      >
        {titleOf(type)}
      </button>
    {/each}
  </div>
</details>
<details>
  <summary>Type over any number</summary>
  <div class="numbers">
    {#each view.figures as { key, value } (key)}
      <NumberField
        label={nameOf(key)}
        {value}
        onchange={(typed) =>
          edit({ typed: [...sheet.typed.filter(({ figure }) => figure !== key), { figure: key, value: typed }] })}
      />
    {/each}
  </div>
  <button class="button quiet" disabled={!sheet.typed.length} onclick={() => edit({ typed: [] })}>
    Work them all out again
  </button>
</details>

<style>
  .numbers {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .chips button {
    flex-grow: 1;
    padding: 0 8px;
    font-size: 13px;
  }
  summary {
    padding: 11px 0;
    color: var(--brass-light);
    font-weight: 700;
    cursor: pointer;
  }
  small {
    font-weight: 400;
  }
</style>
