<script lang="ts">
  import type { ClockMode, MatchSetup } from '../../../protocol/boardgame';
  import Choice from '../../../ui/Choice.svelte';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { clockText } from '../format';
  import type { Match } from '../match.svelte';

  const SHORT = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600, 900, 1200, 1800, 3600];
  const TIMES = [
    { mode: 'TURN', key: 'turnSeconds', label: 'Each turn', steps: SHORT },
    {
      mode: 'CHESS',
      key: 'bankSeconds',
      label: 'Each player',
      steps: [1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 45, 60, 90, 120, 180].map((minutes) => minutes * 60),
    },
    {
      mode: 'CHESS',
      key: 'incrementSeconds',
      label: 'Added each turn',
      steps: [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 120, 300],
    },
    { mode: 'SAND', key: 'sandSeconds', label: 'Sand for', steps: SHORT },
  ] as const;

  let { match, setup }: { match: Match; setup: MatchSetup } = $props();
</script>

<Choice
  label="Clock"
  value={setup.clock}
  options={[
    ['UP', 'Count up'],
    ['TURN', 'Count down'],
    ['CHESS', 'Chess'],
    ['SAND', 'Sand timer'],
  ]}
  onchange={(clock: ClockMode) => match.change({ clock })}
/>
{#each TIMES.filter(({ mode }) => mode === setup.clock) as { key, label, steps } (key)}
  {const at = $derived(steps.findIndex((seconds) => seconds >= setup[key]))}
  <Stepper
    {label}
    value={at}
    min={0}
    max={steps.length - 1}
    show={() => clockText(setup[key])}
    onchange={(step) => match.change({ [key]: steps[step] })}
  />
{/each}
{#if setup.clock === 'CHESS'}<HoldButton onhold={() => match.send({ action: 'rewind-clock' })}>
    Fill the clocks again
  </HoldButton>{/if}
