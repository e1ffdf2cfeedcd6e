<!-- The dungeon builder. It covers the DM's page, and is loaded only when it is opened. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import { NEW_WORK, type Work } from './editor.svelte';
  import Workshop from './Workshop.svelte';

  /** Without `scene` it starts a new plan, from a One Page Dungeon `file` if there is one. */
  let { scene, file, onclose }: { scene?: string; file?: File; onclose: () => void } = $props();

  const table = useTable();
  let work = $state.raw<Work>();

  async function open(): Promise<void> {
    try {
      work = scene ? await (await table.http.fetch(`/api/plans/${scene}`)).json() : NEW_WORK;
    } catch (fault) {
      table.say((fault as Error).message);
      onclose();
    }
  }

  void untrack(open);
</script>

{#if work}
  <dialog aria-label="Builder" {onclose} {@attach (dialog) => dialog.showModal()}>
    <Workshop {scene} {work} {file} {onclose} />
  </dialog>
{/if}

<style>
  dialog[open] {
    display: grid;
    grid-template:
      'top top top' auto
      'palette plan start' minmax(0, 1fr)
      'palette foot start' auto / auto minmax(0, 1fr) auto;
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--surface);
    color: var(--ivory);
  }
</style>
