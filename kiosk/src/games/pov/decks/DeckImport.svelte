<!-- Pasted text or a file is read by the daemon and previewed, and only then kept. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { PovCard } from '../../../protocol/pov';
  import Sheet from '../../../ui/Sheet.svelte';
  import { counted } from '../looks';
  import CardList from './CardList.svelte';

  const TYPING_PAUSE_MS = 300;
  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  let name = $state('');
  let source = $state.raw<Blob | null>(null);
  let cards = $state.raw<PovCard[]>([]);
  let problem = $state<string>();
  let pasted = $state('');

  $effect(() => {
    const asked = source;
    cards = [];
    problem = undefined;
    if (!asked) return;
    const timer = setTimeout(() => {
      table.http.upload<{ cards: PovCard[] }>('/api/pov/preview', asked).then(
        (preview) => asked === source && (cards = preview.cards),
        (error: Error) => asked === source && (problem = error.message),
      );
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });

  function takeFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    source = file;
    pasted = '';
    name ||= file.name.replace(/\.\w+$/, '').slice(0, 40);
  }

  async function keep(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!source) return;
    try {
      await table.http.upload(`/api/pov/import?name=${encodeURIComponent(name)}`, source);
      onclose();
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<Sheet title="Import a deck" {onclose} holdsWork width={680}>
  <form class="stack" onsubmit={keep}>
    <textarea
      class="field"
      rows="5"
      aria-label="Cards"
      placeholder="Paste two columns from a spreadsheet, or type a card a line: Soup, Sandwich"
      bind:value={pasted}
      oninput={({ currentTarget: { value } }) => (source = value.trim() ? new Blob(['\uFEFF', value]) : null)}
    ></textarea>
    <!-- Emptied on each click, so that choosing the same file after mending it reads it again. -->
    <label class="row">
      Or a CSV or text file <input
        type="file"
        accept=".csv,.tsv,.txt,text/*"
        onclick={(event) => (event.currentTarget.value = '')}
        onchange={(event) => takeFile(event.currentTarget)}
      />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if cards.length}<CardList {cards} label="Preview" />{/if}
    <div class="last">
      <input class="field" aria-label="Deck name" placeholder="Deck name" maxlength="40" required bind:value={name} />
      <button class="button primary" disabled={!cards.length}>
        Import {cards.length ? counted(cards.length, 'card') : ''}
      </button>
    </div>
  </form>
</Sheet>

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
