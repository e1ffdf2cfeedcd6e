<!-- The score track that a board has round its edge, with a pawn for each player. A lap is the way to the goal, or 50. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { pointsText } from '../format';
  import type { Match } from '../match.svelte';
  import Medallion from '../Medallion.svelte';
  import Rose from '../Rose.svelte';

  const RADIUS = 83;
  const LAPS = [10, 20, 30, 50];

  let { match }: { match: Match } = $props();
  const start = $derived(match.setup?.start ?? 0);
  const way = $derived((match.setup?.goal ?? start) - start);
  const direction = $derived(way < 0 ? -1 : 1);
  /** Points to a square. */
  const stride = $derived(Math.abs(way) <= 50 ? 1 : Math.ceil(Math.abs(way) / 50));
  const squares = $derived(way ? (LAPS.find((lap) => lap * stride > Math.abs(way)) ?? 55) : 50);
  const every = $derived(squares > 30 || Math.abs(start) + Math.abs(way) > 99 ? 5 : 1);
  /** On the table, a number faces the edge that it is nearest to. On a wall it stands upright. */
  const facing = (degrees: number): number => (match.table.screen === 'projector' ? -degrees : 180);
  const degreesOf = (points: number): number => (((points - start) * direction) / stride / squares) * 360;

  const pawns = $derived(
    match.players.flatMap((player) => {
      const total = match.total(player);
      return total === null ? [] : [{ player, degrees: degreesOf(total) }];
    }),
  );

  /** Pawns that would touch queue up towards the middle. */
  function radiusOf(index: number): number {
    const near = (other: { degrees: number }): boolean =>
      Math.abs(Math.sin(((other.degrees - (pawns[index]?.degrees ?? 0)) * Math.PI) / 360)) < 0.075;
    return RADIUS - pawns.slice(0, index).filter(near).length * Math.min(16, 74 / (pawns.filter(near).length - 1 || 1));
  }
</script>

<Medallion label="Score track">
  <circle
    r="83"
    fill="none"
    stroke="#e0cfa4"
    stroke-width="24"
    pathLength={squares}
    stroke-dasharray="1 1"
    transform="rotate({-90 - 180 / squares})"
  />
  {#each { length: squares / every }, mark (mark)}
    <text
      transform="rotate({(mark * every * 360) / squares}) translate(0 -{RADIUS}) rotate({facing(
        (mark * every * 360) / squares,
      )})"
      font-size="9"
      fill="#4a3412"
    >
      {pointsText(start + direction * stride * mark * every)}
    </text>
  {/each}
  {#if way}<path transform="rotate({degreesOf(start + way)})" d="M0-71L-6-60H6Z" fill="#f0cf85" />{/if}
  {#if pawns.length}<Rose radius={44} />{:else}<EyeOff
      x={-26}
      y={-26}
      size={52}
      color="#f0cf85"
      strokeWidth={1.5}
    />{/if}
  {#each pawns as { player, degrees }, index (player.id)}
    <g style:transform="rotate({degrees}deg) translateY({-radiusOf(index)}px) rotate({facing(degrees)}deg)">
      <circle r="9.5" cy="-1.2" fill="#0007" /><circle r="9" fill={player.colour} stroke="#1c150a" stroke-width="0.8" />
      <circle r="6.8" fill="none" stroke="#fff" stroke-width="0.7" opacity="0.7" />
      <text font-size="9" fill="#1c150a">{[...player.details.name][0]?.toUpperCase() ?? player.number}</text>
    </g>
  {/each}
</Medallion>

<style>
  g {
    transition: transform 350ms ease-out;
  }
</style>
