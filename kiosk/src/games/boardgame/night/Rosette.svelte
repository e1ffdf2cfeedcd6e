<!-- The winners' colours, or while places are still hidden, those of the last to be revealed. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { MatchEndView } from '../../../protocol/boardgame';
  import Medallion from '../Medallion.svelte';

  const RAYS = 30;

  let { end }: { end: MatchEndView } = $props();
  const best = $derived(end.finishes.filter(({ place }) => place === end.finishes[0]?.place));
</script>

<Medallion label="Rosette">
  {#each { length: RAYS }, ray (ray)}
    <path
      transform="rotate({(ray * 360) / RAYS})"
      d="M-7.400-71L0-94L7.400-71Z"
      fill={best[ray % best.length]?.colour ?? '#c9b98f'}
      stroke="#3a2708"
      stroke-width="0.5"
    />
  {/each}
  {#if end.hidden}<text font-size="80" fill="#f0cf85">?</text>{:else}<Trophy
      x={-38}
      y={-38}
      size={76}
      color="#f0cf85"
      strokeWidth={1.3}
    />{/if}
</Medallion>
