<!-- The decks' tab of Settings. The DM's page also lists a deck's cards and imports new decks. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { matches } from '../../../ui/search';
  import type { PovCard } from '../../../protocol/pov';
  import { Draft } from '../../../ui/drafts.svelte';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import TextSheet from '../../../ui/TextSheet.svelte';
  import CardList from './CardList.svelte';
  import DeckImport from './DeckImport.svelte';
  import DeckList from './DeckList.svelte';

  const table = useTable();
  const onDm = table.screen === 'dm';
  const shelf = $derived(table.view.get('pov-decks'));
  const deck = $derived(shelf?.decks.find(({ id }) => id === shelf.chosen));
  let sheet = $state<'left' | 'right' | 'import'>();
  const left = new Draft('card/left', '');
  let search = $state('');
  let cards = $state.raw<PovCard[]>([]);
  const found = $derived(cards.filter((card) => matches(`${card.left} ${card.right}`, search)));

  $effect(() => {
    const asked = deck;
    if (!onDm || !asked) return;
    table.http
      .fetch(`/api/pov/cards?deck=${asked.id}`)
      .then((response) => response.json() as Promise<{ cards: PovCard[] }>)
      .then(
        (listed) => asked === deck && (cards = listed.cards.reverse()),
        (error: Error) => table.say(error.message),
      );
  });

  async function takeLeft(text: string): Promise<string | undefined> {
    left.value = text.trim();
    if (!left.value) return 'Type one end of the card.';
    sheet = 'right';
  }

  async function add(right: string): Promise<string | undefined> {
    const { message } = await table.ask({
      action: 'add-card',
      deck: deck?.id ?? '',
      card: { left: left.value, right },
    });
    if (message) return message;
    left.clear();
    table.say(`The card is in ${deck?.name}.`);
  }
</script>

<DeckList />
{#if shelf && deck}
  <div class="row">
    <button class="button" onclick={() => (sheet = 'left')}>Add a card</button>
    {#if onDm}<button class="button" onclick={() => (sheet = 'import')}>Import a deck</button>{/if}
    {#if !deck.shipped}
      <HoldButton onhold={() => table.send({ action: 'remove-deck', deck: deck.id })}>Remove this deck</HoldButton>
    {/if}
  </div>
  {#if onDm}
    <input
      class="field"
      type="search"
      aria-label="Find a card"
      placeholder="Find a card in {deck.name}"
      bind:value={search}
    />
    <CardList cards={found} banned={shelf.banned} label="Cards" />
  {/if}
  {#if shelf.banned.length}
    <h3>Banned</h3>
    <CardList cards={shelf.banned} banned={shelf.banned} label="Banned cards" />
  {:else if !onDm}
    <p class="muted">No card is banned. Ban one when it comes up, or from the DM's page, which also imports decks.</p>
  {/if}
{/if}

{#if sheet === 'left'}
  <TextSheet
    title="One end of the card"
    action="Next"
    value={left.value}
    onsubmit={takeLeft}
    onclose={() => (sheet = sheet === 'left' ? undefined : sheet)}
  />
{:else if sheet === 'right'}
  <TextSheet title="From “{left.value}” to…" action="Add" onsubmit={add} onclose={() => (sheet = undefined)} />
{:else if sheet === 'import'}
  <DeckImport onclose={() => (sheet = undefined)} />
{/if}
