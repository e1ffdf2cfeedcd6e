<!-- Docked under the map: the list or a page of the reference, and beside it the open note. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { openCampaign } from '../common/open-campaign';
  import { useDesk } from '../desk/desk.svelte';
  import NoteList from './NoteList.svelte';
  import NotePage from './NotePage.svelte';
  import { isWorthReading } from './noted';
  import { reader } from './reader.svelte';
  import ReferencePage from './ReferencePage.svelte';
  import { subjectOf } from './subject';

  const desk = useDesk();
  const subject = $derived(
    (reader.note && subjectOf(desk, reader.note)) ?? subjectOf(desk, { about: 'SCENE', id: '' }),
  );
  const key = $derived(`${openCampaign(desk.table)}/${subject?.about}/${subject?.id}`);
  const selected = $derived(desk.selection.length === 1 ? desk.selection[0] : undefined);
  let listed = $state(false);

  // Selecting a token turns to its note, if it has anything to show. Opening the pane does not.
  let followed = untrack(() => selected);
  $effect(() => {
    if (selected === followed) return;
    const id = (followed = selected);
    untrack(() => id && isWorthReading(desk, id) && reader.open('TOKEN', id));
  });
</script>

<section aria-label="Notes">
  <div class={['columns', { aside: listed || reader.page || !subject, wide: reader.page }]}>
    <div class="side">
      {#if reader.page}<ReferencePage page={reader.page} />{/if}
      <div class="list" hidden={!!reader.page}><NoteList open={subject} onpicked={() => (listed = false)} /></div>
    </div>
    {#if subject}{#key key}<NotePage {subject} {key} onlist={() => (listed = true)} />{/key}{/if}
  </div>
</section>

<style>
  section {
    grid-area: notes;
    height: clamp(230px, 38vh, 420px);
    margin-left: 54px;
    border-top: 1px solid var(--line);
    container-type: inline-size;
  }
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / 224px minmax(0, 1fr);
    height: 100%;
  }
  .wide {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  }
  .side {
    border-right: 1px solid var(--line);
  }
  .list {
    height: 100%;
  }

  /* Too narrow for both, they take turns. */
  @container (max-width: 560px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
    .columns:not(.aside) .side,
    .aside > :global(article) {
      display: none;
    }
  }
</style>
