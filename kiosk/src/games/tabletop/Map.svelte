<!-- Holds a board for the scene of one side, and makes a new one when the scene changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../link/table.svelte';
  import { noFling } from '../../ui/noFling';
  import { Board } from './board/board';
  import type { Framing } from './board/framing';
  import { LAYERS } from './layers';
  import { pins } from './note/pins';
  import { stairs } from './travel/stairs';
  import type { Layer, Marks, Tool } from './board/parts';
  import { Source, type Side } from './board/source';
  import './common/tabletop.css';

  interface Props {
    side: Side;
    framing: Framing;
    marks?: Marks;
    tools?: (board: Board) => Tool[];
    /** Over those that every screen has. */
    layers?: ((board: Board) => Layer)[];
    board?: Board;
  }

  let { side, framing, marks = {}, tools = () => [], layers = [], board = $bindable() }: Props = $props();
  const table = useTable();
  const source = $derived(new Source(table, side));
  const scene = $derived(source.board?.scene);

  function mount(host: HTMLElement): (() => void) | undefined {
    if (!scene) return;
    return untrack(() => {
      const made = source.board && new Board(host, source, source.board, framing, [...LAYERS, stairs, pins, ...layers]);
      made?.mark(marks);
      board = made;
      return () => {
        made?.destroy();
        board = undefined;
      };
    });
  }

  $effect(() => board?.mark(marks));

  $effect(() => {
    if (!board) return;
    board.tools = tools(board);
    board.repaint();
  });
</script>

<div class="map" role="group" aria-label="Map" {@attach mount} {@attach noFling}></div>
{#if !scene && side === 'live' && !(table.view.get('controls')?.blackout && table.screen === 'projector')}
  <p>{table.view.get('controls')?.blackout ? 'Darkness falls…' : 'The DM is setting the scene…'}</p>
{/if}

<style>
  .map {
    position: absolute;
    inset: 0;
    overflow: hidden;
    background: #0d0b09;
    isolation: isolate;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .map > :global(.sketches) {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  .map > :global(canvas) {
    width: 100%;
    height: 100%;
  }

  p {
    position: absolute;
    inset: 46% 16px auto;
    color: var(--muted);
    font: 700 clamp(18px, 3vw, 48px) var(--font-display);
    text-align: center;
  }
</style>
