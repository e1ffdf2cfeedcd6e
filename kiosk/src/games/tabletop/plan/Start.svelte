<!-- The ways to begin a new plan. Each replaces what is there, and Undo brings that back. -->
<script lang="ts">
  import type { Spread } from '../../../protocol/tabletop';
  import FileButton from '../desk/FileButton.svelte';
  import type { Editor } from './editor.svelte';

  let { editor }: { editor: Editor } = $props();

  const SEEDS = 1_000_000;

  let cave = $state(false);
  let size = $state<Spread>('MEDIUM');
  let stocked = $state(true);
  let seed = $state<number | null>(null);
  let lastSeed = $state<number>();

  function generate(event: SubmitEvent): void {
    event.preventDefault();
    lastSeed = seed ?? Math.floor(Math.random() * SEEDS);
    void editor.generate({ cave, size, stocked, seed: lastSeed });
  }

  function resize(field: HTMLInputElement, side: 'cols' | 'rows'): void {
    if (Number.isInteger(field.valueAsNumber)) editor.change({ [side]: field.valueAsNumber });
    else field.value = String(editor.plan[side]);
  }
</script>

<form class="pane" onsubmit={generate}>
  <h2>Generate</h2>
  <label class="labelled">
    Kind<select class="field" bind:value={cave}>
      <option value={false}>Dungeon</option><option value={true}>Cave</option>
    </select>
  </label>
  <label class="labelled">
    Size<select class="field" bind:value={size}>
      <option value="SMALL">6 rooms</option><option value="MEDIUM">12 rooms</option><option value="LARGE">
        24 rooms
      </option>
    </select>
  </label>
  <label class="labelled">
    Seed<input
      class="field"
      type="number"
      min="0"
      max={SEEDS - 1}
      placeholder={lastSeed === undefined ? 'Any' : `Any (was ${lastSeed})`}
      bind:value={seed}
    />
  </label>
  <label class="line stock"><input type="checkbox" bind:checked={stocked} />Monsters, traps and treasure</label>
  <button class="button" disabled={editor.busy}>Generate</button>
</form>
<div class="pane">
  <h2>Import</h2>
  <div class="line">
    <FileButton accept=".json,application/json" onfiles={([file]) => editor.import(file)}>One Page Dungeon</FileButton>
  </div>
</div>
<div class="pane">
  <h2>Squares</h2>
  <div class="line">
    <label class="labelled">
      Across<input
        class="field"
        type="number"
        value={editor.plan.cols}
        onchange={(event) => resize(event.currentTarget, 'cols')}
      />
    </label>
    <label class="labelled">
      Down<input
        class="field"
        type="number"
        value={editor.plan.rows}
        onchange={(event) => resize(event.currentTarget, 'rows')}
      />
    </label>
  </div>
  <p class="note">The size is fixed once it is saved.</p>
</div>

<style>
  .stock {
    min-height: var(--touch);
    font-size: 14px;
  }

  .stock input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: var(--brass);
  }

  .pane > .labelled {
    flex: none;
  }
</style>
