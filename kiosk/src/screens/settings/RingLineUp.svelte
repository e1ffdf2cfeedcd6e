<!-- Two touches beside two lights tell where the ring starts, and which way it runs. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import BareGlass from './BareGlass.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  let first = $state<number>();

  $effect(() => table.tell({ action: 'try-hardware', trial: first === undefined ? 'FIRST_LED' : 'QUARTER_LED' }));
  $effect(() => () => table.tell({ action: 'try-hardware', trial: 'LIGHT' }));

  async function mark(event: PointerEvent): Promise<void> {
    if (event.type !== 'pointerup') return;
    const angle = Math.atan2(event.clientX - innerWidth / 2, innerHeight / 2 - event.clientY);
    const turn = (angle / (2 * Math.PI) + 1) % 1;
    if (first === undefined) first = turn;
    else if ((await table.send({ action: 'line-up-ring', first, quarter: turn })).ok) onclose();
    else first = undefined;
  }
</script>

<BareGlass label="Line up the ring" onpointer={mark} {onclose}>
  <h2>{first === undefined ? 'One light is on' : 'Now another'}</h2>
  <p>Touch the edge of the screen next to it.</p>
</BareGlass>
