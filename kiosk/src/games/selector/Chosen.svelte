<!-- The one winner's banner, across the screen from their hand and turned to them. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Facing from '../../ui/Facing.svelte';
  import { colourOf } from './draw';
  import { edgeOf } from '../../ui/edges';

  let { number, alone, upright }: { number: number; alone: boolean; upright: boolean } = $props();
  const table = useTable();
  const spot = $derived(table.view.get('draw-spot/', String(number)) ?? { x: 0.5, y: 0.5 });
</script>

<Facing edge={upright ? 'bottom' : edgeOf(spot)}>
  <div class={['chosen', { low: upright && spot.y < 0.5 }]} style:color={colourOf(table, number)} role="status">
    <strong>{alone ? 'BOLD MOVE' : 'CHOSEN'}</strong>
    <p><span>Player {number}</span></p>
  </div>
</Facing>

<style>
  div.chosen {
    position: absolute;
    inset: 0 0 54%;
    display: grid;
    gap: 0.4em;
    place-content: center;
    justify-items: center;
    pointer-events: none;
    animation: arrive 350ms cubic-bezier(0.2, 1.4, 0.5, 1);
  }

  div.low {
    inset: 54% 0 0;
  }

  strong {
    font-size: min(13cqw, 22cqh);
    font-weight: 900;
    line-height: 1;
    letter-spacing: 0.08em;
    text-shadow: 0 0 0.3em;
    white-space: nowrap;
  }

  p {
    padding: 0.1em 0.9em;
    border-radius: 2em;
    background: currentColor;
    font-size: 1.7em;
    font-weight: 900;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }

  span {
    color: #000;
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(0.5);
    }
  }
</style>
