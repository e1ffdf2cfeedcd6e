<!-- A character's sheet, on its player's phone or the DM's page. -->
<script lang="ts" module>
  export type Page = 'Health' | 'Actions' | 'Skills' | 'Notes' | 'Edit';
</script>

<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { Using } from '../action/using.svelte';
  import Face from '../common/Face.svelte';
  import ActionsPage from './ActionsPage.svelte';
  import EditPage from './EditPage.svelte';
  import Habits from './Habits.svelte';
  import HealthPage from './HealthPage.svelte';
  import NotesPage from './NotesPage.svelte';
  import SkillsPage from './SkillsPage.svelte';

  let { hero, page, using, onclose }: { hero: string; page: Page; using: Using; onclose: () => void } = $props();
  const PAGES: Page[] = ['Health', 'Actions', 'Skills', 'Notes', 'Edit'];
  const table = useTable();
  const who = $derived(table.view.get('hero/', hero));
  const view = $derived(table.view.get('sheet/', hero));
  const look = $derived(table.view.get('token/', `${using.side}/${hero}`)?.look ?? who);
</script>

{#if who && view && look}
  <Dialog title={who.name} {onclose} holdsWork={page === 'Edit' || page === 'Notes'}>
    {#key page}<div class="page stack" role="tabpanel" aria-label={page}>
        {#if page === 'Health'}
          <p class="line">
            <Face {look} /><span class="muted">
              Level {view.sheet.level}
              {who.cls} · passive Perception {view.passivePerception}
            </span>
          </p>
          <HealthPage {hero} onescape={onclose} />
        {:else if page === 'Actions'}
          <ActionsPage {hero} {using} onpicked={onclose} onedit={() => (page = 'Edit')} />
          <Habits {hero} />
        {:else if page === 'Skills'}
          <SkillsPage {hero} {view} onrolled={onclose} />
        {:else if page === 'Notes'}
          <NotesPage {hero} sheet={view.sheet} shut={view.notesShut} />
        {:else}
          <EditPage {hero} {view} />
        {/if}
      </div>{/key}
    <div role="tablist">
      {#each PAGES as one (one)}<button
          class="button quiet"
          role="tab"
          aria-selected={one === page}
          onclick={() => (page = one)}
        >
          {one}
        </button>{/each}
    </div>
  </Dialog>
{/if}

<style>
  /* One height for every page, so that the tabs stay under the thumb. */
  .page {
    gap: 8px;
    height: min(520px, 100dvh - 152px);
    margin: 0 -12px;
    padding: 2px 12px;
    overflow: hidden auto;
  }
  .page > :global(*) {
    flex-shrink: 0;
  }
  .page :global(h3) {
    margin-top: 6px;
    color: var(--brass-light);
    font-size: 15px;
  }
  [role='tablist'] {
    display: flex;
    margin: -6px -14px -14px;
  }
  button {
    flex: 1 1 auto;
    padding: 0;
    font-size: 14px;
  }
</style>
