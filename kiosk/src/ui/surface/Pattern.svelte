<!-- One-inch squares, numbered corners and two bars to lay a ruler on. -->
<script lang="ts">
  import type { Calibration, Extent } from '../../protocol/tabletop';
  import { BAR, INWARD, pixelsPerInch } from './geometry';

  let { extent, calibration }: { extent: Extent; calibration: Calibration } = $props();
  const inch = $derived(pixelsPerInch(extent, calibration));
  const width = $derived(extent.width / inch);
  const height = $derived(extent.height / calibration.stretch / inch);
  const type = $derived(Math.min(width, height) / 18);
  const end = BAR / 2;
</script>

<svg
  role="img"
  aria-label="Test pattern"
  viewBox="{-width / 2} {-height / 2} {width} {height}"
  preserveAspectRatio="none"
  font-size={type}
>
  <pattern id="inches" width="1" height="1" patternUnits="userSpaceOnUse">
    <path d="M0 0H1V1H0Z" fill="none" stroke="#776a58" stroke-width="0.04" />
  </pattern>
  <rect x={-width / 2} y={-height / 2} {width} {height} fill="url(#inches)" stroke="#fff" stroke-width={type / 4} />
  <rect class="across" x={-end} y={end - 1} width={BAR} height="1" />
  <rect class="down" x={-end - 2} y={-end} width="1" height={BAR} />
  <text class="across" y={end - 1 - type / 2}>Across</text>
  <text class="down" x={-end + type * 1.2}>Down</text>
  {#each INWARD as { x, y }, i (i)}<text
      x={x * (type * 1.2 - width / 2)}
      y={y * (type * 1.2 - height / 2) + type * 0.35}
      fill="#fff"
    >
      {i + 1}
    </text>{/each}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    background: #000;
    font-weight: 700;
    text-anchor: middle;
  }

  text {
    text-rendering: geometricPrecision;
  }

  .across {
    fill: #ffc94d;
  }

  .down {
    fill: #7fd6ff;
  }
</style>
