<script lang="ts">
  import type { SceneCardView } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';
  import { matches } from '../../../ui/search';
  import { byName } from '../common/search';
  import { IMAGES, uploads } from '../desk/uploads.svelte';
  import SceneCard from './SceneCard.svelte';
  import SceneForm from './SceneForm.svelte';
  import { building } from '../plan/building.svelte';
  import { addMaps } from './add-maps';

  const desk = useDesk();
  const { table } = desk;
  const BATCH = 30;
  let search = $state('');
  let editing = $state.raw<SceneCardView | 'blank'>();
  const found = $derived(
    table.view
      .all('scene/')
      .filter(({ setting }) => matches(`${setting.folder} ${setting.name}`, search))
      .sort((a, b) => byName(a.setting.name, b.setting.name)),
  );
  /** How many cards have been made. Hundreds at once would hold up the whole page, so more come as the end is neared. */
  let made = $state(BATCH);
  const cardsMade = $derived(
    new Set([...found].sort((a, b) => byName(a.setting.folder, b.setting.folder)).slice(0, made)),
  );

  function makeMoreWhenSeen(end: HTMLElement): () => void {
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && (made += BATCH));
    observer.observe(end);
    return () => observer.disconnect();
  }

  const folders = $derived([...new Set(found.map(({ setting }) => setting.folder))].sort(byName));
</script>

{#snippet cards(folder: string)}
  {#each found.filter((scene) => scene.setting.folder === folder && cardsMade.has(scene)) as scene (scene.id)}
    <SceneCard {scene} onedit={() => (editing = scene)} />
  {/each}
{/snippet}

<div class="line">
  <FileButton accept="{IMAGES},.dd2vtt,.uvtt,.df2vtt,.json" multiple onfiles={(files) => addMaps(desk.table, files)}>
    + Map
  </FileButton>
  <FileButton accept={IMAGES} multiple onfiles={(files) => uploads.addScenes(table, files, 'picture')}>
    + Picture
  </FileButton>
  <button class="button grow" onclick={() => (editing = 'blank')}>+ Grid</button>
</div>
<div class="line">
  <input
    class="field"
    type="search"
    aria-label="Search scenes"
    placeholder="Search scenes"
    bind:value={search}
  /><button class="button" onclick={() => (building.on = {})}>+ Build</button>
</div>
{#each folders.filter((folder) => [...cardsMade].some(({ setting }) => setting.folder === folder)) as folder (folder)}
  {#if folder}
    <details open><summary class="clip">{folder}</summary>{@render cards(folder)}</details>
  {:else}
    {@render cards('')}
  {/if}
{:else}
  <p class="note">{search ? 'No scene has that in its name.' : 'No scenes yet.'}</p>
{/each}
{#if made < found.length}{#key made}<p class="note" {@attach makeMoreWhenSeen}>{found.length - made} more</p>{/key}{/if}
<p class="note">Drop a picture, a Universal VTT file or a One Page Dungeon here or on the map to add it.</p>
{#if editing}<SceneForm
    scene={editing === 'blank' ? undefined : editing}
    {folders}
    onclose={() => (editing = undefined)}
  />{/if}

<style>
  summary {
    color: var(--brass-light);
    font-weight: 700;
    line-height: var(--touch);
    cursor: pointer;
  }

  .line > :global(.button.grow) {
    flex: 1 1 auto;
  }
</style>
