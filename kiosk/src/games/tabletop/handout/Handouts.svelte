<!-- Text, images and the initiative order, to everyone or to one player. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Handout, LibraryView } from '../../../protocol/tabletop';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Draft } from '../../../ui/drafts.svelte';
  import { openCampaign } from '../common/open-campaign';
  import HandoutText from './HandoutText.svelte';
  import { roster } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { byName } from '../common/search';
  import EditHandout from './EditHandout.svelte';
  import NewHandout from './NewHandout.svelte';

  const desk = useDesk();
  const { table } = desk;
  const to = new Draft(`${openCampaign(table)}/handout/to`, '');
  let reading = $state.raw<Handout>();
  let editing = $state.raw<Handout>();
  const hero = $derived(to.value || null);
  const nameOf = ({ title, text }: Handout): string => title || text.slice(0, 60) || 'A picture';
  const library = $derived(table.view.all('library/').sort((a, b) => byName(nameOf(a.handout), nameOf(b.handout))));

  async function sendOrder(): Promise<void> {
    if ((await table.send({ action: 'send-initiative', hero })).ok) table.say('The initiative order is on show.');
  }

  function sentTo({ everyone, heroes }: LibraryView): string {
    const names = everyone ? ['everyone'] : heroes.flatMap((id) => table.view.get('hero/', id)?.name ?? []);
    return names.length ? `Sent to ${names.join(', ')}` : 'Not sent';
  }
</script>

<label class="labelled to">
  Send to
  <select class="field" bind:value={to.value}>
    <option value="">Everyone</option>
    {#each roster(table) as { id, name } (id)}<option value={id}>Only {name}</option>{/each}
  </select>
</label>
<NewHandout {hero} />
<button class="button" onclick={sendOrder}>Send initiative order</button>
<h2>Handouts</h2>
<ul class="rows">
  {#each library as entry (entry.handout.id)}
    {const { id } = $derived(entry.handout)}
    {const name = $derived(nameOf(entry.handout))}
    <li class="line">
      <button class="button quiet grow entry" onclick={() => (reading = entry.handout)}>
        <span class="clip">{name}<small>{sentTo(entry)}</small></span>
      </button>
      <IconButton
        label="Send {name}"
        icon={Send}
        onclick={() => table.send({ action: 'send-handout', handout: id, hero })}
      />
      <IconButton
        label="Delete {name}"
        icon={Trash2}
        onclick={() => desk.offerUndo(table.send({ action: 'remove-handout', handout: id }), `Deleted ${name}.`)}
      />
    </li>
  {:else}
    <li class="note">What you send or keep is listed here.</li>
  {/each}
</ul>
{#if reading}
  <Dialog title="Handout" onclose={() => (reading = undefined)}>
    <div class="parchment"><HandoutText handout={reading} /></div>
    <button class="button" onclick={() => ([editing, reading] = [reading, undefined])}>Edit</button>
  </Dialog>
{/if}

{#if editing}<EditHandout handout={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .to {
    flex: none;
  }

  h2 {
    margin-top: 12px;
  }

  .parchment {
    padding: 20px;
  }
</style>
