<!-- A stroke that is being dragged out, or that the picture does not show yet. -->
<script lang="ts">
  import type { Point, Stroke } from '../../../protocol/tabletop';
  import { between } from '../board/camera';

  let { stroke }: { stroke: Stroke } = $props();

  const COLOURS: Partial<Record<Stroke['paint'], string>> = {
    ERASE: '#ff6a55',
    WATER: '#4fb4d8',
    LAVA: '#ff7a24',
    GRASS: '#86c050',
    PIT: '#000',
  };
  const colour = $derived(COLOURS[stroke.paint] ?? '#f0cf85');
  const { left, top, right, bottom } = $derived(between(stroke.points[0] as Point, stroke.points.at(-1) as Point));
  const square = $derived(stroke.paint === 'FLOOR' || stroke.paint === 'WALL');
</script>

{#if stroke.width}
  <path
    d="M{stroke.points.map(({ x, y }) => `${x} ${y}`).join('L')}h0"
    fill="none"
    stroke={colour}
    stroke-opacity="0.55"
    stroke-width={stroke.width}
    stroke-linecap={square ? 'square' : 'round'}
    stroke-linejoin={square ? 'miter' : 'round'}
  />
{:else}
  <rect
    x={left}
    y={top}
    width={right - left}
    height={bottom - top}
    rx={stroke.paint === 'ROUND' ? (right - left) / 2 : 0}
    ry={stroke.paint === 'ROUND' ? (bottom - top) / 2 : 0}
    fill={colour}
    fill-opacity="0.45"
    stroke={colour}
    stroke-width="0.06"
  />
{/if}
