<!-- Whether the box asks before each reaction and rider. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Habit, Occasion } from '../../../protocol/tabletop';
  import Chips from '../action/Chips.svelte';
  import { habitName, mayBeAlways, occasionOf } from '../action/habits';

  let { hero }: { hero: string } = $props();
  const HABITS: [Habit, string][] = [
    ['ALWAYS', 'Always'],
    ['ASK', 'Ask'],
    ['NEVER', 'Never'],
  ];
  const table = useTable();
  const offered: [string, Occasion | undefined][] = $derived([
    [habitName('OPPORTUNITY'), 'OPPORTUNITY'],
    ...(table.view.get('sheet/', hero)?.usable ?? []).map(({ action }): [string, Occasion | undefined] => [
      action.name,
      occasionOf(action),
    ]),
  ]);
  const habitOf = (called: string): Habit =>
    table
      .waitingTo('set-habit')
      .filter((one) => one.hero === hero && one.called === called)
      .at(-1)?.habit ??
    table.view.get('tally/', hero)?.habits[called] ??
    'ASK';
</script>

<h3>When you could react</h3>
{#each offered as [called, kind], i (i)}
  {#if kind}
    <div class="line">
      <span class="grow">{called}</span>
      <Chips
        label={called}
        value={habitOf(called)}
        options={HABITS.filter(([habit]) => habit !== 'ALWAYS' || mayBeAlways(kind))}
        onchange={(habit) => table.send({ action: 'set-habit', hero, called, habit })}
      />
    </div>
  {/if}
{/each}
