<!-- The notes of this scene and of the campaign, or what a search finds on every scene. -->
<script lang="ts">
  import { bringIntoView } from '../../../ui/bringIntoView';
  import { getJson } from '../reference/library.svelte';
  import { notedTokens } from './noted';
  import { useDesk } from '../desk/desk.svelte';
  import { byName } from '../common/search';
  import { reader, type NoteRef } from './reader.svelte';

  const PAUSE_MS = 200;
  const KINDS = { CAMPAIGN: 'Campaign', SCENE: 'Scene', ROOM: 'Room', PIN: 'Pin', TOKEN: 'Token' };

  interface Row extends NoteRef {
    title: string;
    scene?: string | null;
    excerpt?: string;
  }

  let { open, onpicked }: { open?: NoteRef; onpicked: () => void } = $props();
  const desk = useDesk();
  const { table, source } = desk;
  const { view } = table;
  let typed = $state('');
  let found = $state.raw<{ hits: Row[]; more: number }>();
  let problem = $state<string>();

  const sorted = (rows: Row[]): Row[] => rows.sort((a, b) => byName(a.title, b.title));
  const tokens = $derived([...new Set([...notedTokens(desk), ...desk.selection.slice(0, 1)])]);
  const usual: Row[] = $derived([
    ...(desk.scene ? [{ about: 'SCENE' as const, id: desk.scene.id, title: desk.scene.setting.name }] : []),
    ...sorted(view.all('room/').map(({ id, room }) => ({ about: 'ROOM', id, title: room.name }))),
    ...sorted(view.all('pin/').map(({ id, pin }) => ({ about: 'PIN', id, title: pin.name }))),
    ...sorted(tokens.map((id) => ({ about: 'TOKEN', id, title: source.token(id)?.label ?? '' }))),
    ...sorted(view.all('note/').map(({ id, title }) => ({ about: 'CAMPAIGN', id, title }))),
  ]);

  // Again after each edit and each snapshot, either of which may change what is found.
  $effect(() => {
    const query = typed.trim();
    if (!query) return void (found = problem = undefined);
    void [usual, view.get('history'), table.snapshots];
    let wanted = true;
    const timer = setTimeout(() => {
      getJson<typeof found>(table.http, `/api/notes?q=${encodeURIComponent(query)}`).then(
        (answer) => wanted && ([found, problem] = [answer, undefined]),
        (error: Error) => wanted && (problem = error.message),
      );
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });

  function pick({ about, id, scene }: Omit<Row, 'title'>): void {
    if (scene && scene !== desk.scene?.id) void table.send({ action: 'open-scene', scene });
    reader.open(about, id);
    onpicked();
  }
</script>

<div class="pane">
  <input
    class="field"
    type="search"
    aria-label="Search the notes"
    placeholder="Search all notes"
    maxlength="100"
    bind:value={typed}
  />
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
  <ul class="rows" aria-label="List of notes">
    {#each found?.hits ?? usual as row (row.about + row.id)}
      {const place = $derived(row.about !== 'SCENE' && view.get('scene/', row.scene)?.setting.name)}
      {const isOpen = $derived(row.about === open?.about && row.id === open.id)}
      <li class="line" {@attach isOpen && bringIntoView}>
        <button class="button quiet grow entry" aria-pressed={isOpen} onclick={() => pick(row)}>
          <span class="clip">
            {row.title}<small>{KINDS[row.about]}{place ? ` · ${place}` : ''}</small>
            {#if row.excerpt}<small class="excerpt">{row.excerpt}</small>{/if}
          </span>
        </button>
      </li>
    {:else}
      <li class="note">{found ? 'No note holds those words.' : 'There are no notes yet.'}</li>
    {/each}
    {#if found?.more}<li class="note">{found.more} more. Type more to narrow it.</li>{/if}
  </ul>
  <div class="line">
    <button class="button grow" onclick={() => pick({ about: 'CAMPAIGN', id: '' })}>+ Note</button>
    <button
      class="button grow"
      aria-pressed={desk.tool === 'pin'}
      disabled={!desk.scene}
      onclick={() => desk.pick(desk.tool === 'pin' ? 'select' : 'pin')}
    >
      + Pin
    </button>
  </div>
</div>

<style>
  .pane {
    height: 100%;
  }
  .pane > ul {
    flex: 1;
    overflow-y: auto;
  }
  .excerpt {
    padding-bottom: 4px;
    white-space: normal;
  }
</style>
