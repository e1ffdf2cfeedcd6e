<!-- The two cards that the owner picks from. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban';
  import { onDestroy } from 'svelte';
  import type { PovCard } from '../../protocol/pov';
  import Card from './Card.svelte';
  import type { Pov } from './pov.svelte';

  let { pov, mirrored = false }: { pov: Pov; mirrored?: boolean } = $props();
  let notice: unknown;

  async function ban(card: PovCard): Promise<void> {
    const { table } = pov;
    if (!(await table.send({ action: 'ban-card', card, banned: true })).ok) return;
    const undo = { label: 'Undo', run: () => void table.send({ action: 'ban-card', card, banned: false }) };
    // Lifting a ban is a setting, which may be behind the PIN.
    table.say('That card will not come up again.', table.view.get('box')?.mayChange ? undo : undefined);
    notice = table.toast;
  }

  // It would lie over the card that was taken.
  onDestroy(() => {
    if (pov.table.toast === notice) pov.table.toast = null;
  });
</script>

<div class="offer" role="group" aria-label="Cards on offer">
  {#each pov.round?.cards ?? [] as card, index (card.left + card.right)}
    <div>
      <button
        class="take"
        data-about={pov.id}
        disabled={!pov.may('CHOOSE')}
        onclick={() => pov.table.send({ action: 'choose-card', round: pov.id, index })}
      >
        <Card {card} {mirrored} />
      </button>
      {#if pov.table.me?.role === 'TABLE'}
        <button class="button icon" aria-label="Ban {card.left}, {card.right}" onclick={() => ban(card)}>
          <Ban size={18} />
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .offer {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17em), 1fr));
    gap: 0.9em 1.4em;
  }

  .offer div {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .take {
    display: grid;
    flex: 1;
    min-width: 0;
    min-height: 5.2em;
    padding: 0.25em;
    border: 0;
    border-radius: 0.7em;
    background: var(--ivory);
    box-shadow: var(--shadow);
    font-size: 1.1em;
  }

  .take:disabled {
    cursor: inherit;
  }

  .take:enabled:active {
    transform: scale(0.97);
  }
</style>
