<!-- The DM's page. It only lays out its parts. -->
<script lang="ts">
  import { setContext, untrack, type Snippet } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import ClaimPrompt from '../ClaimPrompt.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import FacePad from '../dice/FacePad.svelte';
  import Loudspeaker from '../sound/Loudspeaker.svelte';
  import { Desk } from './desk.svelte';
  import DeskMap from './DeskMap.svelte';
  import Drawer from './drawer/Drawer.svelte';
  import AskRoll from './fight/AskRoll.svelte';
  import Dice from './fight/Dice.svelte';
  import Initiative from './fight/Initiative.svelte';
  import { onKey } from './keys';
  import NotesPane from './notes/NotesPane.svelte';
  import { reader } from './notes/reader.svelte';
  import ReaderPrompt from './ReaderPrompt.svelte';
  import { keepPlaceOverReload } from './reload.svelte';
  import Inspector from './token/Inspector.svelte';
  import TopBar from './TopBar.svelte';
  import Groups from './travel/Groups.svelte';
  import { uploads } from './uploads.svelte';
  import './workbench.css';

  let { bar }: { bar: Snippet } = $props();
  const table = useTable();
  const desk = setContext(Desk, new Desk(table));
  let drawer = $state(innerWidth >= 1200);
  keepPlaceOverReload(desk);

  const active = $derived(table.view.get('combat/', 'desk')?.turn.active);
  const loadBuilder = () => import('../builder/Builder.svelte');
  const loadSheet = () => import('../sheet/CharacterSheet.svelte');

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
    void desk.addMaps(files.filter((file) => !isSound(file)));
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
{#if desk.asking}<AskRoll {...desk.asking} />{/if}
{#if desk.sheet}<Lazy
    load={loadSheet}
    props={{ ...desk.sheet, using: desk.using, onclose: () => (desk.sheet = undefined) }}
  />{/if}
{#if desk.building}<Lazy
    load={loadBuilder}
    props={{ ...desk.building, onclose: () => (desk.building = undefined) }}
  />{/if}
<FacePad /><ClaimPrompt />
<Loudspeaker />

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
