<!-- The projector's picture, turned, flipped and pulled square, with the test pattern over it while that is up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Calibration, MatView } from '../../protocol/tabletop';
  import { ownExtent } from './extent';
  import { keystone, pictureSize } from './geometry';
  import Pattern from './Pattern.svelte';

  /** Until the first snapshot. */
  const UNTOUCHED: Calibration = { diagonal: null, stretch: 1, corners: [], quarterTurns: 0, flipped: false };

  let { view, children }: { view?: MatView; children: Snippet } = $props();
  const extent = $derived(ownExtent());
  const calibration = $derived(view?.mat.calibration ?? UNTOUCHED);
  const size = $derived(pictureSize(extent, calibration));
  const pulled = $derived(calibration.corners.some(({ x, y }) => x || y));
  const placed = $derived(
    `translate(${(extent.width - size.width) / 2}px, ${(extent.height - size.height) / 2}px)
     scaleY(${calibration.stretch}) rotate(${calibration.quarterTurns * 90}deg) scaleX(${calibration.flipped ? -1 : 1})`,
  );
</script>

{#snippet picture(content: Snippet)}
  <div class="picture" style:width="{size.width}px" style:height="{size.height}px" style:transform={placed}>
    {@render content()}
  </div>
{/snippet}

{#snippet upright()}<p>This way up</p>{/snippet}

<div class="dark">
  <div class="glass" style:transform={pulled ? `matrix3d(${keystone(extent, calibration.corners)})` : undefined}>
    {@render picture(children)}
    {#if view?.pattern}<Pattern {extent} {calibration} />{@render picture(upright)}{/if}
  </div>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  .dark {
    overflow: hidden;
    background: #000;
    pointer-events: none;
  }

  .glass {
    transform-origin: 0 0;
  }

  .picture {
    overflow: hidden;
    container-type: size;
  }

  p {
    margin-top: 5cqh;
    font: 700 6cqmin var(--font-display);
    text-align: center;
  }
</style>
