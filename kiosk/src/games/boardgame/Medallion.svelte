<!-- The brass-rimmed disc that the score track, the clock and the winner's rosette are drawn on. Its radius is 100. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<svg viewBox="-102 -102 204 204" role="img" aria-label={label}>
  <defs>
    <linearGradient id="{id}brass" x2="1" y2="1">
      <stop stop-color="#fbe7ad" /><stop offset="0.5" stop-color="#c99a45" /><stop offset="1" stop-color="#7d581c" />
    </linearGradient>
    <radialGradient id="{id}enamel" cx="0.4" cy="0.3" r="0.8">
      <stop stop-color="#7a2430" /><stop offset="1" stop-color="#360d14" />
    </radialGradient>
  </defs>
  <circle r="100" cy="2" fill="#0007" />
  <circle r="100" fill="url(#{id}brass)" />
  <circle
    r="98"
    fill="none"
    stroke="#5c3f10"
    stroke-width="2"
    pathLength="240"
    stroke-dasharray="0.7 1.3"
    opacity="0.55"
  />
  <circle r="95.5" fill="#f6edd6" stroke="#3a2708" />
  <circle r="71" fill="url(#{id}brass)" />
  <circle r="68.5" fill="url(#{id}enamel)" stroke="#2a1a05" />
  <circle r="64" fill="none" stroke="#d9ae54" stroke-width="0.4" opacity="0.6" />
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
