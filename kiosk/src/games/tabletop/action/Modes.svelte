<script lang="ts">
  import type { RollMode } from '../../../protocol/tabletop';
  import { titleOf } from './words';

  let { mode, onchange }: { mode: RollMode | undefined; onchange: (mode: RollMode | undefined) => void } = $props();
</script>

<div class="line">
  {#each ['ADVANTAGE', 'DISADVANTAGE'] as const as one (one)}
    <button class="button grow" aria-pressed={mode === one} onclick={() => onchange(mode === one ? undefined : one)}>
      {titleOf(one)}
    </button>
  {/each}
</div>

<style>
  div.line > .grow {
    flex-basis: auto;
    padding: 0 8px;
    font-size: 14px;
  }
</style>
