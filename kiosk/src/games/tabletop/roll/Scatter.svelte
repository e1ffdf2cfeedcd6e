<!-- The newest roll's dice, thrown where no token stands. It fills its parent, which lies over the map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Tumble from '../../../dice/Tumble.svelte';
  import { warmDiceSoon } from '../../../dice/warm';
  import { useTable } from '../../../link/table.svelte';
  import type { Board } from '../board/board';
  import { clearestSpot } from './clear-spot';
  import { rollsOnShow } from './onShow';

  let { board }: { board?: Board } = $props();
  const table = useTable();
  const newest = $derived(rollsOnShow(table)[0]);
  const id = $derived(newest?.id);

  /** Offsets and not client rectangles, since the projector's picture may be turned. */
  function place(patch: HTMLElement): void {
    const floor = patch.parentElement;
    if (!board || !floor) return;
    const { source, camera } = board;
    const tokens = source.ids('token/').flatMap((token) => {
      const at = source.place(token);
      const { x, y } = at ? camera.toScreen(at) : { x: NaN, y: NaN };
      const radius = ((source.token(token)?.span ?? 1) * board.cell * camera.shot.scale) / 2;
      return at ? [{ x: x - floor.offsetLeft, y: y - floor.offsetTop, radius }] : [];
    });
    const { x, y } = clearestSpot(
      { width: floor.clientWidth, height: floor.clientHeight },
      { width: patch.offsetWidth, height: patch.offsetHeight },
      tokens,
    );
    patch.style.translate = `${x}px ${y}px`;
  }

  $effect(warmDiceSoon);
</script>

{#key id}
  {#if newest}
    <div class={{ many: newest.roll.dice.length > 2 }} {@attach (patch) => untrack(() => place(patch))}>
      <Tumble {newest} />
    </div>
  {/if}
{/key}

<style>
  div {
    position: absolute;
    display: flex;
    width: min(100%, 12em);
    height: min(100%, 7.5em);
    --tumble-width: 100%;
    --tumble-height: 100%;
  }
  .many {
    width: min(100%, 17em);
    height: min(100%, 12em);
  }
</style>
