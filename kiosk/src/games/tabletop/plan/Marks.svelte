<!-- What only the DM may know of a plan, drawn over its picture. -->
<script lang="ts">
  import type { Layout, Plan, Point } from '../../../protocol/tabletop';
  import { middleOf } from './edits';

  let { plan, layout }: { plan: Plan; layout: Layout } = $props();

  const contents = $derived(plan.contents);
</script>

{#snippet badge(at: Point, letter: string, colour: string, words: string)}
  <g role="img" aria-label={words} transform="translate({at.x} {at.y}) scale(0.025)">
    <circle r="17" fill={colour} stroke="#15110d" stroke-width="3" />
    <text class="letter">{letter}</text>
  </g>
{/snippet}

{#snippet label(at: Point, words: string)}
  <text class="label" transform="translate({at.x} {at.y}) scale(0.025)">{words}</text>
{/snippet}

{#each layout.doorways.filter(({ kind }) => kind === 'SECRET_DOOR') as door (door.opening)}
  {@render badge(middleOf(door), 'S', '#c9a0ff', 'Secret door')}
{/each}
{#if layout.entrance}{@render badge(layout.entrance, 'E', '#7fd695', 'Entrance')}{/if}
{#each contents?.hazards ?? [] as trap (trap)}{@render badge(trap.at, '!', '#ffa347', trap.name)}{/each}
{#each contents?.hoards ?? [] as hoard (hoard)}{@render badge(hoard.at, 'T', '#ffd24d', 'Treasure')}{/each}
{#each contents?.remarks ?? [] as remark (remark)}{@render badge(remark.at, 'N', '#f4ebd9', remark.name)}{/each}
{#each contents?.dwellers ?? [] as group (group)}
  {@render badge(group.at, String(group.count), '#ff7a6b', `${group.count} ${group.name}`)}
  {@render label({ x: group.at.x, y: group.at.y + 0.85 }, group.name)}
{/each}
{#each contents?.rooms ?? [] as { room, name } (room)}
  {const [from, to] = $derived(plan.strokes.find((stroke) => stroke.room === room)?.points ?? [])}
  {#if from && to}{@render label({ x: (from.x + to.x) / 2, y: Math.min(from.y, to.y) + 0.3 }, name)}{/if}
{/each}

<style>
  text {
    font-size: 22px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .letter {
    fill: var(--ink);
  }

  .label {
    fill: var(--ivory);
    stroke: var(--ground);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
