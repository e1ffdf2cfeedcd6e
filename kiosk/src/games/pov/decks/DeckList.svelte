<script lang="ts">
  import { useTable } from '../../../link/table.svelte';

  const table = useTable();
  const shelf = $derived(table.view.get('pov-decks'));
</script>

<div role="group" aria-label="Decks">
  {#each shelf?.decks ?? [] as deck (deck.id)}
    <button
      class="button"
      aria-pressed={deck.id === shelf?.chosen}
      onclick={() => table.send({ action: 'choose-deck', deck: deck.id })}
    >
      <span class="clip">{deck.name}</span><small>{deck.unseen} of {deck.cards} unseen</small>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
    gap: 8px;
  }

  button {
    display: grid;
    gap: 0;
    padding: 6px 12px;
  }

  small {
    font-weight: 400;
  }
</style>
