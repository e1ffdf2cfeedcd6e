<!-- The DM's page. It only lays out its parts. -->
<script lang="ts">
  import { setContext, untrack, type Snippet } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import { Desk } from '../desk/desk.svelte';
  import DeskMap from './DeskMap.svelte';
  import Drawer from './Drawer.svelte';
  import Dice from '../roll/Dice.svelte';
  import Initiative from '../combat/Initiative.svelte';
  import { onKey } from './keys';
  import NotesPane from '../note/NotesPane.svelte';
  import { reader } from '../note/reader.svelte';
  import ReaderPrompt from '../party/ReaderPrompt.svelte';
  import { keepPlaceOverReload } from './reload.svelte';
  import Inspector from '../token/Inspector.svelte';
  import TopBar from './TopBar.svelte';
  import Groups from '../travel/Groups.svelte';
  import { uploads } from '../desk/uploads.svelte';
  import './workbench.css';
  import { addMaps } from '../scene/add-maps';
  import { Using } from '../action/using.svelte';
  import { DM_HOLDINGS, DM_DIALOGS } from './features';

  let { bar }: { bar: Snippet } = $props();
  const table = useTable();
  const desk = setContext(Desk, new Desk(table, DM_HOLDINGS));
  setContext(Using, new Using(table, 'desk'));
  let drawer = $state(innerWidth >= 1200);
  keepPlaceOverReload(desk);

  const active = $derived(table.view.get('combat/', 'desk')?.turn.active);

  // A monster's stat block opens as its turn comes.
  $effect(() => {
    if (!active || !untrack(() => desk.source.secret(active)?.block)) return;
    desk.tab = 'Creature';
    untrack(() => (desk.selection = desk.selection.filter((id) => id === active)));
    drawer = true;
  });

  function drop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    if (document.querySelector('dialog[open]')) return table.say('Close this sheet before dropping a file.');
    const files = [...event.dataTransfer.files];
    // Browsers call any .webm file a video.
    const isSound = (file: File): boolean => file.type.startsWith('audio/') || file.type === 'video/webm';
    uploads.addSounds(table, files.filter(isSound), 'ambience');
    void addMaps(
      desk.table,
      files.filter((file) => !isSound(file)),
    );
  }
</script>

<svelte:window
  onkeydown={(event) => onKey(desk, event)}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={drop}
  onpointerdowncapture={() => uploads.touches++}
  onkeydowncapture={() => uploads.touches++}
/>

<div class="workbench">
  <TopBar bind:drawer {bar} />
  <Drawer shown={drawer} />
  <DeskMap />
  {#if reader.shown}<NotesPane />{/if}
  <aside aria-label="The fight">
    <ReaderPrompt />
    <Groups />
    <Initiative />
    {#if !drawer || desk.tab !== 'Creature'}<Inspector />{/if}
    <Dice />
  </aside>
</div>
{#each DM_DIALOGS as Dialogs (Dialogs)}<Dialogs />{/each}

<style>
  .workbench {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'top top top' auto 'drawer map side' minmax(0, 1fr) 'drawer notes side' auto / auto minmax(0, 1fr)
      332px;
    background: var(--surface);
    font-size: 15px;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    overflow-y: auto;
    border-left: 1px solid var(--line);
  }
</style>
