<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useTable } from '../../link/table.svelte';
  import { onBox } from '../../link/kiosk';
  import type { Board } from './board/board';
  import type { Shot } from './board/camera';
  import { whatIsRevealed } from './board/framing';
  import Rolls from './roll/Rolls.svelte';
  import Scatter from './roll/Scatter.svelte';

  import Map from './Map.svelte';
  import { ownExtent } from '../../ui/surface/extent';
  import { matShot } from './mat/shot';

  import OrderStrip from './combat/OrderStrip.svelte';
  import Overlays from './handout/Overlays.svelte';
  import Sounds from './sound/Sounds.svelte';
  import TurnBadge from './combat/TurnBadge.svelte';
  import Loudspeaker from './sound/Loudspeaker.svelte';

  let { strip }: { strip: Snippet } = $props();
  const table = useTable();
  const combat = $derived(table.view.get('combat/', 'live'));
  const view = $derived(table.view.get('mat'));
  const extent = $derived(ownExtent());
  let board = $state.raw<Board>();

  function framing(on: Board): Shot {
    return view ? matShot(on, view.mat, extent) : whatIsRevealed(on);
  }

  // Reading the shot subscribes to all that it depends on. The board asks for it again in its next frame.
  $effect(() => {
    if (board && framing(board)) board.reframe();
  });
</script>

{#if view}
  <Map side="live" {framing} marks={{ miniatures: view.miniatures }} bind:board />
  {#if combat}<div class="turn"><TurnBadge {combat} /><OrderStrip {combat} /></div>{/if}
  <div class="overlays"><Overlays /></div>
  <div class="dice"><Rolls /></div>
  <div class="floor"><Scatter {board} /></div>
  {@render strip()}
{/if}
{#if !onBox}<Sounds />{/if}
<Loudspeaker />

<style>
  div {
    position: absolute;
    font-size: max(16px, 3.1cqmin);
  }

  .turn {
    bottom: 0.7em;
    left: 0.7em;
    display: flex;
    gap: 0.5em;
    align-items: end;
    max-width: calc(100% - 1.4em);
  }

  /* Dice that make way for a handout take the strip's place. */
  .turn:has(+ .overlays :global(section)) :global(ol) {
    display: none;
  }

  .overlays,
  .dice {
    inset: 0.7em 0.7em 28%;
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    align-items: center;
    --picture-height: 56cqh;
  }

  /* A handout keeps all its room, and the dice fall below it, beside the turn's badge. */
  .overlays:has(:global(section)) + .dice {
    inset: 73% 33% 0.7em 16.5em;
    flex-direction: row;
  }

  /* Between the results and the order. */
  .floor {
    inset: 5.5em 0.7em 4.5em;
  }

  .overlays:has(:global(section)) ~ .floor {
    inset: 73% 0.7em 0.7em 68%;
  }

  .overlays:has(:global(section)) + .dice :global(.rolls) {
    flex: 1;
    font-size: 0.8em;
  }
</style>
