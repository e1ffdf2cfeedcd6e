<!-- The wedges exactly as the daemon scores them. -->
<script lang="ts">
  import type { Wedge } from '../../../protocol/pov';
  import { degreesOf, FACE_RADIUS, sector } from './geometry';

  let { wedges, target }: { wedges: Wedge[]; target: number } = $props();

  function colour({ from, to }: Wedge): string {
    const away = Math.max(from - target, target - to);
    return away <= 0 ? '#f7b928' : away < 4 ? '#4db8a4' : '#b4dbc6';
  }
</script>

<svg viewBox="-600 -600 1200 600" role="img" aria-label="The target is at notch {target}">
  {#each wedges as wedge (wedge.from)}
    <path d={sector(degreesOf(wedge.from - 0.5), degreesOf(wedge.to + 0.5), FACE_RADIUS)} fill={colour(wedge)} />
    <text
      y="-352"
      font-size={14 + 11 * (wedge.to - wedge.from + 1)}
      transform="rotate({degreesOf((wedge.from + wedge.to) / 2)})"
    >
      {wedge.points}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
  }

  text {
    fill: var(--ink);
    font-weight: 900;
    text-anchor: middle;
  }
</style>
