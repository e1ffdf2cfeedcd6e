<script lang="ts">
  import NumberField from '../../NumberField.svelte';
  import { useDesk } from '../desk.svelte';
  import { setGrid } from './grid';
  import HalfOrDouble from './HalfOrDouble.svelte';

  const desk = useDesk();
  const scene = $derived(desk.source.board);
</script>

{#if scene}
  {const grid = $derived(scene.grid)}
  <div class="line">
    <NumberField
      label="Squares a drag"
      value={desk.squares}
      onchange={(squares) => (desk.squares = Math.max(1, squares))}
    />
    <NumberField label="Feet a square" value={grid.feet} onchange={(feet) => setGrid(desk, { feet })} />
    <button class="button" aria-pressed={grid.snap} onclick={() => setGrid(desk, { snap: !grid.snap })}>Snap</button>
    <button class="button" aria-pressed={grid.shown} onclick={() => setGrid(desk, { shown: !grid.shown })}>
      Lines
    </button>
    <HalfOrDouble />
  </div>
  <div class="line">
    <NumberField
      label="Squares across"
      fractional
      value={scene.width / grid.size}
      onchange={(cols) => setGrid(desk, { size: scene.width / Math.max(1, cols) })}
    />
    <NumberField label="Size in pixels" fractional value={grid.size} onchange={(size) => setGrid(desk, { size })} />
    <NumberField
      label="Offset across"
      fractional
      value={grid.offsetX}
      onchange={(offsetX) => setGrid(desk, { offsetX })}
    />
    <NumberField
      label="Offset down"
      fractional
      value={grid.offsetY}
      onchange={(offsetY) => setGrid(desk, { offsetY })}
    />
  </div>
{/if}
