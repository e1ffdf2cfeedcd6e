<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { CharacterSheet } from '../../../protocol/tabletop';
  import { Draft } from '../../../ui/drafts.svelte';
  import { editSheet } from './figures';
  import { mergeLines } from './merge-lines';

  let { hero, sheet, shut }: { hero: string; sheet: CharacterSheet; shut: boolean } = $props();
  const table = useTable();
  const whisper = new Draft('whisper', '');

  /** What each field held when typing began. Until that ends, a gift from the DM must not replace what is in it. */
  const began = $state<{ items?: string; notes?: string }>({});

  async function save(field: 'items' | 'notes', area: HTMLTextAreaElement): Promise<void> {
    const typed = area.value;
    const merged = mergeLines(began[field] ?? sheet[field], typed, sheet[field]);
    const reply = await editSheet(table, hero, { [field]: merged });
    if (reply?.ok && area.value === typed) began[field] = undefined;
  }

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!(await table.send({ action: 'whisper', text: whisper.value })).ok) return;
    whisper.clear();
    table.say('Only the DM has that.');
  }
</script>

{#each ['items', 'notes'] as const as field (field)}
  <label class="labelled">
    {field === 'items' ? 'Items and coins' : 'Notes'}
    <textarea
      class="field"
      rows="5"
      maxlength="4000"
      disabled={shut && field === 'notes'}
      placeholder={shut && field === 'notes' ? 'Written on another phone. They open when the DM agrees.' : ''}
      {@attach (area) => {
        if (began[field] === undefined) area.value = sheet[field];
      }}
      oninput={() => (began[field] ??= sheet[field])}
      onchange={(event) => save(field, event.currentTarget)}></textarea>
  </label>
{/each}
{#if table.screen === 'player'}
  <form class="line" onsubmit={send}>
    <label class="labelled">Whisper to the DM<input class="field" maxlength="500" bind:value={whisper.value} /></label>
    <button class="button" data-once disabled={!whisper.value.trim()}>Send</button>
  </form>
{/if}

<style>
  :global(.page) > label {
    flex: none;
  }
</style>
