<!-- The daemon's prints, and on a table screen the fingers that have none yet. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';

  import { useTable } from '../../link/table.svelte';
  import type { DrawView, PrintView } from '../../protocol/selector';
  import { seatColour } from '../../ui/seats';
  import { stageSize } from '../../ui/surface/extent';
  import { teamColour, teamName } from '../../ui/teams';
  import { ordinal } from '../../ui/ordinal';
  import { colourOf } from './draw';
  import type { Fingers } from './fingers';
  import Print from './Print.svelte';
  import { alongEdge, edgeOf } from '../../ui/edges';
  import { transformTo } from './spots';

  const LIMITS = ['Two', 'Three', 'Four', 'Five', 'Six', 'Seven', 'Eight', 'Nine', 'Ten'];
  let { draw, fingers }: { draw: DrawView; fingers?: Fingers } = $props();
  const table = useTable();
  const lit = $derived(table.view.get('draw-lit')?.number);
  const locked = $derived(draw.phase === 'LOCKED' || draw.phase === 'SELECTING');
  const shared = $derived(draw.phase === 'WINNER' && draw.prints.length > 1);

  function look(print: PrintView): ComponentProps<typeof Print>['look'] {
    if (draw.phase === 'COLLECTING') return print.grip === 'SLIPPING' ? 'slipping' : 'held';
    if (draw.phase === 'SELECTING') return print.number === lit ? 'lit' : 'unlit';
    if (draw.phase !== 'WINNER' || (shared && draw.mode === 'TEAMS') || print.place > 1) return 'still';
    return print.place ? 'winner' : 'loser';
  }

  function label({ place }: PrintView): string | undefined {
    if (!shared || !place) return undefined;
    return { FIRST: undefined, WINNERS: 'Chosen', TEAMS: teamName(place - 1), ORDER: ordinal(place) }[draw.mode];
  }

  function colour(print: PrintView): string {
    if (shared && draw.mode === 'TEAMS') return teamColour(print.place - 1);
    return print.seat ? seatColour(print.number) : colourOf(table, print.number);
  }

  function place(print: PrintView, element: HTMLElement): (() => void) | undefined {
    if (print.finger !== null) return fingers?.carry(print.finger, element);
    const spot = table.view.get('draw-spot/', String(print.number));
    if (!spot) return;
    // The projector is on a wall, where everyone sits at its bottom edge.
    const edge = fingers ? edgeOf(spot) : 'bottom';
    const { width, height } = stageSize(table);
    element.style.transform = transformTo(spot, edge, width, height);
    element.style.setProperty('--along', String(alongEdge(spot, edge)));
    element.classList.toggle('high', !fingers && spot.y < 0.25);
  }

  $effect(() => {
    // A finger that is not in by the lock is in no draw.
    if (locked && fingers?.waiting.size) fingers.waiting.clear();
    for (const { finger } of draw.prints) if (finger !== null) fingers?.waiting.delete(finger);
  });
</script>

<div class={['prints', { crowded: draw.prints.length > 10 }]}>
  {#each draw.prints as print (draw.id + print.number)}
    <Print
      number={print.number}
      name={table.view.get('seat/', print.seat)?.name}
      colour={colour(print)}
      look={look(print)}
      label={label(print)}
      place={(element) => place(print, element)}
    />
  {/each}
  {#if fingers && !locked}
    {#each fingers.waiting as [finger, limit] (finger)}
      <Print
        colour={limit ? 'var(--bad)' : 'var(--accent)'}
        look={limit ? 'refused' : 'waiting'}
        label={limit ? `${LIMITS[limit - 2]} is the limit` : undefined}
        place={(element) => fingers.carry(finger, element)}
      />
    {/each}
  {/if}
</div>

<style>
  .crowded {
    --print-size: 12vmin;
    --ring-size: 16vmin;
    font-size: 0.85em;
  }

  /* Near the top of the projector there is no room above a print. */
  .prints :global(.print.high .label:not(.inside)) {
    top: calc(var(--ring-size) * 0.5);
    bottom: auto;
  }
</style>
