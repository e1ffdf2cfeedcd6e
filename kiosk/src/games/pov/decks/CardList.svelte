<!-- A long list of cards, shown a screenful at a time. With `banned`, each can be banned or let back in. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { PovCard } from '../../../protocol/pov';
  import Card from '../Card.svelte';

  const PAGE = 50;
  let { cards, banned, label }: { cards: PovCard[]; banned?: PovCard[]; label: string } = $props();
  const table = useTable();
  let shown = $state(PAGE);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<ul aria-label={label} tabindex="0">
  {#each cards.slice(0, shown) as card, index (index)}
    {const out = $derived(banned?.some((other) => other.left === card.left && other.right === card.right))}
    <li>
      <Card {card} />
      {#if banned}
        <button
          class="button"
          aria-pressed={out}
          onclick={() => table.send({ action: 'ban-card', card, banned: !out })}
        >
          {out ? 'Unban' : 'Ban'}
        </button>
      {/if}
    </li>
  {/each}
  {#if cards.length > shown}
    <li>
      <button class="button quiet more" onclick={() => (shown += 4 * PAGE)}>Show more ({cards.length - shown})</button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    gap: 4px;
    /* Half a row shows that there is more. */
    max-height: 262px;
    margin: 0;
    padding: 0;
    overflow: auto;
    touch-action: pan-y;
  }

  li {
    display: flex;
    gap: 8px;
    min-height: 32px;
  }

  li > :global(:first-child) {
    flex: 1;
  }

  button:not(.more) {
    width: 88px;
  }
</style>
