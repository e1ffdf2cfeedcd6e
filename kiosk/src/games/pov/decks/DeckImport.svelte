<!-- Pasted text or a file is read by the daemon and previewed, and only then kept. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { PovCard } from '../../../protocol/pov';
  import ColumnPicker from '../../../ui/ColumnPicker.svelte';
  import { Draft } from '../../../ui/drafts.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { SheetPreview } from '../../../ui/sheetPreview.svelte';
  import { counted } from '../looks';
  import CardList from './CardList.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const name = new Draft('deck/name', '');
  const pasted = new Draft('deck/cards', '');
  const preview = new SheetPreview<{ cards: PovCard[] }>(table.http, '/api/pov');
  const cards = $derived(preview.result?.cards ?? []);
  takeText(pasted.value);

  function takeText(text: string): void {
    preview.read(text.trim() ? new Blob(['\uFEFF', text]) : null);
  }

  function takeFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    preview.read(file);
    pasted.clear();
    name.value ||= file.name.replace(/\.\w+$/, '').slice(0, 40);
  }

  async function keep(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!preview.source) return;
    try {
      await table.http.upload(
        `/api/pov/import?name=${encodeURIComponent(name.value)}&${preview.query}`,
        preview.source,
      );
      name.clear();
      pasted.clear();
      onclose();
    } catch (error) {
      preview.problem = (error as Error).message;
    }
  }
</script>

<Dialog title="Import a deck" {onclose} holdsWork width={680}>
  <form class="stack" onsubmit={keep}>
    <textarea
      class="field"
      rows="4"
      aria-label="Cards"
      placeholder="Paste two columns from a spreadsheet, or type a card a line: Soup, Sandwich"
      bind:value={pasted.value}
      oninput={(event) => takeText(event.currentTarget.value)}></textarea>
    <!-- Emptied on each click, so that choosing the same file after mending it reads it again. -->
    <label class="row">
      Or a CSV, JSON or text file <input
        type="file"
        accept=".json,.md,.csv,.tsv,.txt,text/*"
        onclick={(event) => (event.currentTarget.value = '')}
        onchange={(event) => takeFile(event.currentTarget)}
      />
    </label>
    {#if preview.sample}<ColumnPicker
        sample={preview.sample}
        fields={{ left: 'Left end', right: 'Right end' }}
        onchange={(columns) => (preview.columns = columns)}
      />{/if}
    {#if preview.problem}<p class="problem" role="alert">{preview.problem}</p>{/if}
    {#if cards.length}<CardList {cards} label="Preview" />{/if}
    <div class="last">
      <input
        class="field"
        aria-label="Deck name"
        placeholder="Deck name"
        maxlength="40"
        required
        bind:value={name.value}
      />
      <button class="button primary" disabled={!cards.length}>
        Import {cards.length ? counted(cards.length, 'card') : ''}
      </button>
    </div>
  </form>
</Dialog>

<style>
  ::file-selector-button {
    min-height: var(--touch);
    margin-right: 10px;
    padding: 0 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }

  .last {
    display: flex;
    gap: 8px;
  }
</style>
