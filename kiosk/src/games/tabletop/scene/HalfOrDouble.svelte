<!-- A grid that is found wrongly is nearly always half or twice the true one. -->
<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import { setGrid } from './grid-tool';

  const desk = useDesk();
  const size = $derived(desk.source.board?.grid.size ?? 0);
</script>

<button class="button" onclick={() => setGrid(desk, { size: size / 2 })}>Half</button>
<button class="button" onclick={() => setGrid(desk, { size: size * 2 })}>Double</button>
