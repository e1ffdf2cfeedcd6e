<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { D20Test, RollMode, SheetView } from '../../../protocol/tabletop';
  import { signed } from '../../../ui/signed';
  import { ABILITIES, SKILLS } from '../../../protocol/lists';
  import Modes from '../action/Modes.svelte';
  import { abilityTest, skillTest } from '../action/d20';
  import { titleOf } from '../action/words';
  import { realDice } from '../roll/realDice.svelte';
  import { figure } from './figures';

  let { hero, view, onrolled }: { hero: string; view: SheetView; onrolled: () => void } = $props();
  const table = useTable();
  let mode = $state<RollMode>();

  function roll(test: D20Test): void {
    void realDice.send(table, { action: 'roll-test', hero, test, mode });
    onrolled();
  }
</script>

<Modes {mode} onchange={(next) => (mode = next)} />
<div class="abilities">
  {#each ABILITIES as ability, i (ability)}
    {const check = $derived(view.modifiers[i] ?? 0)}
    {const save = $derived(figure(view, `save:${ability}`))}
    <button
      class="button"
      aria-label="{ability} check {signed(check)}"
      onclick={() => roll(abilityTest(ability, false))}
    >
      <small>{ability}</small><b>{signed(check)}</b><small>{view.sheet.scores[i]}</small>
    </button>
    <button class="button" aria-label="{ability} save {signed(save)}" onclick={() => roll(abilityTest(ability, true))}>
      <small>save</small>{signed(save)}
    </button>
  {/each}
</div>
<div class="skills">
  {#each SKILLS as skill (skill)}
    {const bonus = $derived(figure(view, `skill:${skill}`))}
    <button
      class={['button quiet', { trained: [...view.sheet.skills, ...view.sheet.expertise].includes(skill) }]}
      onclick={() => roll(skillTest(skill))}
    >
      <span class="clip">{titleOf(skill)}</span><b>{signed(bonus)}</b>
    </button>
  {/each}
</div>

<style>
  .abilities {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    gap: 3px;
    margin: 0 -8px;
  }
  .abilities button {
    flex-direction: column;
    gap: 0;
    min-width: 0;
    padding: 3px 0;
    line-height: 1.15;
  }
  .abilities b {
    font-size: 20px;
  }
  small {
    color: var(--muted);
    font-size: 12px;
  }
  .skills {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin: 0 -8px;
  }
  .skills button {
    gap: 2px;
    justify-content: space-between;
    padding: 0 6px;
    font-size: 14px;
    font-weight: 400;
  }
  .skills .trained {
    color: var(--brass-light);
    font-weight: 700;
  }
</style>
