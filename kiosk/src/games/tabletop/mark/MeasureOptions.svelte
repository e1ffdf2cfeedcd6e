<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Diagonals } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import MeasureRow from './MeasureRow.svelte';
  import { asking } from '../action/asking.svelte';

  const RULES: [Diagonals, string][] = [
    ['EQUAL', 'One square (5, 5, 5)'],
    ['ALTERNATING', 'One, then two (5, 10, 5)'],
    ['DOUBLE', 'Two squares (10, 10, 10)'],
    ['EXACT', 'Its true length'],
  ];
  const table = useTable();
  const desk = useDesk();
  const newest = $derived(desk.source.idsIn([...table.view.byId('template/').keys()], '').at(-1));
  const rules = $derived(table.view.get('house-rules')?.rules);

  function choose(diagonals: Diagonals): void {
    if (rules) void table.send({ action: 'set-house-rules', rules: { ...rules, diagonals }, only: ['diagonals'] });
  }

  function toggleMetres(): void {
    if (rules)
      void table.send({ action: 'set-house-rules', rules: { ...rules, metres: !rules.metres }, only: ['metres'] });
  }
</script>

<MeasureRow side="desk" />
{#if newest}<button class="button" onclick={() => (asking.of = { tokens: [], template: newest })}>
    Ask those in the last template to save
  </button>{/if}
<div class="line">
  <label class="labelled">
    A diagonal step counts as
    <select class="field" value={rules?.diagonals} onchange={(event) => choose(event.currentTarget.value as Diagonals)}>
      {#each RULES as [value, name] (value)}<option {value}>{name}</option>{/each}
    </select>
  </label>
  <button class="button" aria-pressed={!!rules?.metres} onclick={toggleMetres}>Metres</button>
</div>
