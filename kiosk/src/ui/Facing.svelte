<!-- A layer over the whole screen, turned so that its bottom lies along an edge. Size children in cqw and cqh. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { degreesToFace, type Edge } from './edges';

  let { edge, layer = 'auto', children }: { edge: Edge; layer?: string; children: Snippet } = $props();
</script>

<div
  class={{ sideways: edge === 'left' || edge === 'right' }}
  style:rotate="{degreesToFace(edge)}deg"
  style:z-index={layer}
>
  {@render children()}
</div>

<style>
  div {
    position: fixed;
    top: 50%;
    left: 50%;
    width: 100dvw;
    height: 100dvh;
    translate: -50% -50%;
    container-type: size;
    pointer-events: none;
  }

  .sideways {
    width: 100dvh;
    height: 100dvw;
  }

  :where(div) > :global(*) {
    pointer-events: auto;
  }
</style>
