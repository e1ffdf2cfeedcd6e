<!-- Takes stat blocks as text or as a file, and shows what the box makes of them before it keeps them. -->
<script lang="ts">
  import type { Described } from '../../../protocol/tabletop';
  import type { Draft } from '../../../ui/drafts.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Face from '../common/Face.svelte';
  import StatBlockCard from '../reference/StatBlockCard.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';

  const TYPING_PAUSE_MS = 200;

  let { text, onclose }: { text: Draft<string>; onclose: () => void } = $props();
  const { table } = useDesk();
  let file = $state.raw<File>();
  let read = $state.raw<{ source: Blob; monsters: Described[]; problems: string[] }>();
  let index = $state(0);
  let saving = $state(false);
  let failure = $state<string>();

  const source = $derived(file ?? (text.value.trim() ? new Blob([text.value]) : undefined));
  const monsters = $derived(read?.monsters ?? []);
  const shown = $derived(monsters[index] ?? monsters[0]);
  const replaced = $derived(
    table.view
      .all('monster/')
      .map(({ look }) => look.name)
      .filter((name) => monsters.some(({ look }) => look.name === name)),
  );

  $effect(() => {
    const asked = source;
    if (!asked) read = undefined;
    if (!asked || !table.up) return;
    const timer = setTimeout(async () => {
      const answer = await table.http
        .upload<{ monsters: Described[]; problems: string[] }>('/api/monsters/preview', asked)
        .catch((error: Error) => ({ monsters: [], problems: [error.message] }));
      if (asked === source) read = { source: asked, ...answer };
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  async function save(kept: Blob): Promise<void> {
    saving = true;
    try {
      await table.http.upload('/api/monsters/import', kept);
      table.say(`Saved ${monsters.length === 1 ? shown?.look.name : `${monsters.length} monsters`}.`);
      if (!read?.problems.length) text.clear();
      onclose();
    } catch (error) {
      failure = (error as Error).message;
    }
    saving = false;
  }
</script>

<Dialog title="Your own stat blocks" holdsWork width={900} {onclose}>
  <div class="halves">
    <div class="stack">
      <textarea
        class="field"
        aria-label="Stat block text"
        placeholder={file?.name ?? 'Paste stat blocks from a PDF, Markdown, Homebrewery or Improved Initiative.'}
        spellcheck="false"
        value={file ? '' : text.value}
        oninput={(event) => {
          text.value = event.currentTarget.value;
          file = undefined;
        }}></textarea>
      <div class="line">
        <FileButton accept=".txt,.md,.json" onfiles={([chosen]) => (file = chosen)}>Choose or drop a file</FileButton>
      </div>
    </div>
    <section class="stack" aria-label="Preview">
      {#each read?.problems ?? [] as problem, at (at)}<p class="problem" role="alert">{problem}</p>{/each}
      {#if shown}
        <div class="line">
          <Face look={shown.look} />
          {#if monsters.length > 1}
            <select class="field" aria-label="Monster to preview" bind:value={index}>
              {#each monsters as { look }, at (at)}<option value={at}>{look.name}</option>{/each}
            </select>
          {:else}
            <span class="muted">Its token</span>
          {/if}
        </div>
        <StatBlockCard block={shown.block} />
      {/if}
    </section>
  </div>
  {#if replaced.length}<p class="muted clip">Replaces your saved {replaced.join(', ')}.</p>{/if}
  {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
  <button
    class="button primary"
    disabled={saving || !monsters.length || read?.source !== source}
    onclick={() => source && save(source)}
  >
    {monsters.length > 1 ? `Save ${monsters.length} monsters` : 'Save monster'}
  </button>
</Dialog>

<style>
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(240px, 1fr));
    grid-auto-rows: 60vh;
    gap: 16px;
  }

  textarea {
    flex: 1;
    font-size: 14px;
    resize: none;
  }

  section {
    overflow-y: auto;
  }

  p {
    flex: none;
  }
</style>
