<!-- Writes a spell that the reference lacks, and puts it on the sheet. -->
<script lang="ts">
  import { ABILITIES } from '../../../protocol/lists';
  import { useTable } from '../../../link/table.svelte';
  import type { Form as AreaForm } from '../../../protocol/tabletop';
  import Chips from '../action/Chips.svelte';
  import TypeSelect from '../action/TypeSelect.svelte';
  import { CONDITIONS } from '../common/conditions';
  import Form from '../desk/Form.svelte';
  import { MAX_NAME } from '../effect/parts';
  import Parts from '../effect/Parts.svelte';
  import { blankSpell, lasts, RANGES, spellOf, TIMINGS, type Written } from './home-made';

  let { hero, known, onclose }: { hero: string; known: string[]; onclose: () => void } = $props();
  const KINDS: [Written['kind'], string][] = [
    ['ATTACK', 'Attack'],
    ['SAVE', 'Save'],
    ['HEALING', 'Healing'],
    ['EFFECT', 'Effect'],
  ];
  const FORMS: [AreaForm | null, string][] = [
    [null, 'None'],
    ['SPHERE', 'Sphere'],
    ['CUBE', 'Cube'],
    ['CONE', 'Cone'],
    ['LINE', 'Line'],
    ['EMANATION', 'Around you'],
  ];
  const table = useTable();
  const spell = $state(blankSpell());
  const submit = () => table.ask({ action: 'learn-spell', hero, spell: spellOf(spell) });
</script>

{#snippet toggle(field: 'concentration' | 'half' | 'savesAgain' | 'addsModifier', label: string)}
  <button
    class="button toggle"
    type="button"
    aria-pressed={spell[field]}
    onclick={() => (spell[field] = !spell[field])}
  >
    {label}
  </button>
{/snippet}

<Form
  title="A spell of your own"
  action={known.includes(spell.name.trim()) ? 'Replace the one on the sheet' : 'Add to the sheet'}
  {submit}
  {onclose}
>
  <div class="line">
    <label class="labelled wide">
      Name<input class="field" required maxlength={MAX_NAME} bind:value={spell.name} />
    </label>
    <label class="labelled">
      Level<select class="field" bind:value={spell.level}>
        {#each { length: 10 }, level (level)}<option value={level}>{level || 'Cantrip'}</option>{/each}
      </select>
    </label>
  </div>
  <div class="line">
    <label class="labelled">
      Casting time<select class="field" bind:value={spell.timing}>
        {#each TIMINGS as [timing, label] (timing)}<option value={timing}>{label}</option>{/each}
      </select>
    </label>
    <label class="labelled">
      Range<select class="field" bind:value={spell.range}>
        {#each RANGES as range (range)}<option>{range}</option>{/each}
      </select>
    </label>
  </div>
  <Chips label="Kind" value={spell.kind} options={KINDS} onchange={(kind) => (spell.kind = kind)} />
  {#if spell.kind === 'SAVE'}
    <Chips
      label="Save"
      value={spell.save}
      options={ABILITIES.map((one) => [one, one])}
      onchange={(save) => (spell.save = save)}
    />
  {/if}
  {#if spell.kind !== 'EFFECT'}
    <div class="line">
      <label class="labelled">
        Dice<input
          class="field"
          placeholder="2d6"
          autocapitalize="off"
          required={spell.kind === 'HEALING'}
          bind:value={spell.dice}
        />
      </label>
      {#if spell.kind !== 'HEALING'}<label class="labelled">
          Type<TypeSelect none="None" bind:type={spell.type} />
        </label>{/if}
      <label class="labelled">
        {spell.level ? 'Per higher slot' : 'At 5, 11 and 17'}
        <input class="field" placeholder="None" autocapitalize="off" bind:value={spell.growth} />
      </label>
    </div>
    <div class="line">
      {#if spell.kind === 'SAVE'}{@render toggle('half', 'Half on a success')}{/if}
      {@render toggle('addsModifier', 'Add my modifier')}
    </div>
  {/if}
  {#if spell.kind !== 'ATTACK'}
    <div class="line">
      <label class="labelled">
        Area<select class="field" bind:value={spell.form}>
          {#each FORMS as [form, label] (form)}<option value={form}>{label}</option>{/each}
        </select>
      </label>
      {#if spell.form}
        <label class="labelled">
          Feet<input class="field" type="number" min="1" required bind:value={spell.feet} />
        </label>
      {/if}
    </div>
  {/if}
  <h3>What lasts</h3>
  <div class="line">
    <label class="labelled">
      Condition<select class="field" bind:value={spell.condition}>
        <option value={null}>None</option>
        {#each CONDITIONS as one (one)}<option value={one.toUpperCase()}>{one}</option>{/each}
      </select>
    </label>
    <label class="labelled">
      Rounds<input class="field" type="number" min="1" placeholder="No end" bind:value={spell.rounds} />
    </label>
  </div>
  <Parts bind:parts={spell.parts} />
  <div class="line">
    {@render toggle('concentration', 'Concentration')}
    {#if spell.kind === 'SAVE' && lasts(spell)}{@render toggle('savesAgain', 'A save each turn')}{/if}
  </div>
  <label class="labelled">
    Left to the DM<input
      class="field"
      maxlength="200"
      placeholder="Anything else that it does"
      bind:value={spell.note}
    />
  </label>
</Form>

<style>
  label.wide {
    flex: 2;
  }
  select {
    padding-right: 0;
  }
  .toggle {
    flex: 1;
    padding: 0 6px;
    font-size: 14px;
  }
  h3 {
    margin-bottom: -6px;
    color: var(--brass-light);
    font-size: 15px;
  }
</style>
