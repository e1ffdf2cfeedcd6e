<!-- Class, level and six scores fill in the rest, and any number can be typed over. Each change is saved as it is made. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type {
    CharacterClass,
    CharacterSheet,
    DamageType,
    SheetView,
    Skill,
    Training,
  } from '../../../protocol/tabletop';
  import { ABILITIES, CLASSES, DAMAGE_TYPES, SKILLS } from '../../../protocol/lists';
  import { titleOf } from '../action/words';
  import { asOneEdit } from '../board/edits';
  import NumberField from '../common/NumberField.svelte';
  import EditAttacks from './EditAttacks.svelte';
  import EditCounters from './EditCounters.svelte';
  import EditSpells from './EditSpells.svelte';

  let { hero, view }: { hero: string; view: SheetView } = $props();
  const table = useTable();
  const sheet = $derived(view.sheet);
  const stats = $derived(table.view.get('vitals/', hero)?.stats);
  const NEXT: Record<Training, Training> = { NONE: 'TRAINED', TRAINED: 'EXPERT', EXPERT: 'NONE' };

  const edit = (change: Partial<Pick<CharacterSheet, 'cls' | 'level'>>): unknown =>
    table.send({ action: 'edit-sheet', hero, sheet: { ...sheet, ...change }, only: Object.keys(change) });

  const askedOf = (skill: Skill): Training | undefined =>
    table
      .waitingTo('train-skill')
      .filter((one) => one.hero === hero && one.skill === skill)
      .at(-1)?.training;
  const savedOf = (skill: Skill): Training =>
    sheet.expertise.includes(skill) ? 'EXPERT' : sheet.skills.includes(skill) ? 'TRAINED' : 'NONE';
  const askedToResist = (type: DamageType): boolean | undefined =>
    table
      .waitingTo('set-resistance')
      .filter((one) => one.hero === hero && one.type === type)
      .at(-1)?.on;

  function workOutAgain(): void {
    void asOneEdit(
      table,
      () => sheet.typed.forEach(({ figure }) => table.send({ action: 'type-figure', hero, figure })),
      table.screen === 'dm',
    );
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
      onchange={(score) => table.send({ action: 'set-score', hero, ability, score })}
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
    {const training = $derived(askedOf(skill) ?? savedOf(skill))}
    <button
      class={['button', { waiting: askedOf(skill) }]}
      aria-pressed={training !== 'NONE'}
      onclick={() => table.send({ action: 'train-skill', hero, skill, training: NEXT[training] })}
    >
      {titleOf(skill)}{training === 'EXPERT' ? ' ×2' : ''}
    </button>
  {/each}
</div>
<EditAttacks {hero} {view} />
<EditSpells {hero} {view} />
<EditCounters {hero} counters={sheet.counters} />
<details>
  <summary>Resistances</summary>
  <div class="chips">
    {#each DAMAGE_TYPES as type (type)}
      {const on = $derived(askedToResist(type) ?? sheet.resistances.includes(type))}
      <button
        class={['button', { waiting: askedToResist(type) !== undefined }]}
        aria-pressed={on}
        onclick={() => table.send({ action: 'set-resistance', hero, type, on: !on })}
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
        onchange={(typed) => table.send({ action: 'type-figure', hero, figure: key, value: typed })}
      />
    {/each}
  </div>
  <button class="button quiet" disabled={!sheet.typed.length} onclick={workOutAgain}> Work them all out again </button>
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
