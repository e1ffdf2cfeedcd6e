<script lang="ts">
  import { fromFeet, toFeet, unitName } from '../common/lengths';
  import NumberField from '../common/NumberField.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import { setGrid } from './grid-tool';
  import HalfOrDouble from './HalfOrDouble.svelte';
  import { fitting } from './fitting.svelte';

  const desk = useDesk();
  const scene = $derived(desk.source.board);
</script>

{#if scene}
  {const grid = $derived(scene.grid)}
  <div class="line">
    <NumberField
      label="Squares a drag"
      value={fitting.squares}
      onchange={(squares) => (fitting.squares = Math.max(1, squares))}
    />
    <NumberField
      label="{unitName(desk.table) === 'feet' ? 'Feet' : 'Metres'} a square"
      fractional
      value={fromFeet(desk.table, grid.feet)}
      onchange={(length) => setGrid(desk, { feet: toFeet(desk.table, length) })}
    />
    <button class="button" aria-pressed={grid.snap} onclick={() => setGrid(desk, { snap: !grid.snap })}>Snap</button>
    <button class="button" aria-pressed={grid.shown} onclick={() => setGrid(desk, { shown: !grid.shown })}>
      Lines
    </button>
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
  <div class="line">
    <p class="note">
      Drag over a block of the map’s squares. If the lines drift further off, click a far corner of a square.
    </p>
    <HalfOrDouble />
  </div>
{/if}

<style>
  p {
    flex: 1 1 220px;
  }
</style>
