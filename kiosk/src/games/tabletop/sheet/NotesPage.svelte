<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { CharacterSheet } from '../../../protocol/tabletop';
  import { Draft } from '../../../ui/drafts.svelte';
  import SheetText from './SheetText.svelte';

  let { hero, sheet, shut }: { hero: string; sheet: CharacterSheet; shut: boolean } = $props();

  const table = useTable();
  const whisper = new Draft('whisper', '');
  const waiting = $derived(table.waitingTo('whisper').at(-1)?.text);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = whisper.value;
    whisper.clear();
    if ((await table.send({ action: 'whisper', text })).ok) table.say('Only the DM has that.');
    else if (table.me?.seat) whisper.value ||= text;
  }
</script>

<SheetText {hero} field="items" label="Items and coins" saved={sheet.items} />
<SheetText {hero} field="notes" label="Notes" saved={sheet.notes} {shut} />
{#if table.screen === 'player'}
  <form class="line" onsubmit={send}>
    <label class="labelled">
      Whisper to the DM<input
        class={['field', { waiting }]}
        maxlength="500"
        placeholder={waiting && `Waiting: ${waiting}`}
        bind:value={whisper.value}
      />
    </label>
    <button class="button" data-once disabled={!whisper.value.trim()}>Send</button>
  </form>
{/if}
