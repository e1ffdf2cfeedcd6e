<!-- Says where a new map's grid came from, until the DM accepts it or gets on with the map. -->
<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import { uploads } from '../desk/uploads.svelte';
  import HalfOrDouble from './HalfOrDouble.svelte';
  import { placing } from '../token/placing.svelte';

  const WORDS = {
    LINES: 'The grid follows the lines in the picture.',
    NAME: 'The grid comes from the file’s name.',
    GUESS: 'The grid is a guess from the picture’s size.',
  };
  const desk = useDesk();
  const board = $derived(desk.source.board);
  const source = $derived(board && uploads.gridSources[board.scene]);

  function accept(): void {
    if (board) uploads.gridSources[board.scene] = null;
  }

  const inHand = $derived(desk.tool + !!placing.stamp);
  $effect(() => {
    void inHand;
    return accept;
  });
</script>

{#if board && source}
  {const squares = (pixels: number): number => Math.round(pixels / board.grid.size)}
  <li class="stack">
    <p>{WORDS[source]} It is {squares(board.width)} by {squares(board.height)} squares.</p>
    <div class="line">
      <HalfOrDouble />
      <button class="button grow" onclick={accept}>Looks right</button>
    </div>
  </li>
{/if}
