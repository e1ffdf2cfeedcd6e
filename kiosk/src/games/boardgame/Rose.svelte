<!-- A compass rose, inlaid in a medallion's middle. -->
<script lang="ts">
  let { radius }: { radius: number } = $props();
</script>

{#each [45, 135, 225, 315, 0, 90, 180, 270] as degrees (degrees)}
  <g transform="rotate({degrees}) scale({degrees % 90 ? radius * 0.68 : radius})">
    <path d="M0 0L0-1L-.15-.15Z" fill="#f0cf85" /><path d="M0 0L0-1L.15-.15Z" fill="#a67a2c" />
  </g>
{/each}
