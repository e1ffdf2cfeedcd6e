<!-- What a token holds, and giving it to a character. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Coins, Loot } from '../../../protocol/tabletop';
  import NumberField from '../common/NumberField.svelte';
  import { roster } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';

  const NO_COINS: Coins = { platinum: 0, gold: 0, silver: 0, copper: 0 };
  const METALS = [
    ['platinum', 'Platinum'],
    ['gold', 'Gold'],
    ['silver', 'Silver'],
    ['copper', 'Copper'],
  ] as const;

  let { token }: { token: string } = $props();
  const desk = useDesk();
  const { table } = desk;
  const loot = $derived(table.view.get('loot/', token)?.loot ?? { things: [], coins: NO_COINS });
  const hasCoins = $derived(METALS.some(([metal]) => loot.coins[metal]));
  const heroes = $derived(roster(table));
  let chosen = $state<string>();
  const hero = $derived(heroes.find(({ id }) => id === chosen) ?? heroes[0]);
  let typed = $state('');

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const thing = typed;
    typed = '';
    if (!(await desk.send({ action: 'stock-loot', token, thing })).ok) typed ||= thing;
  }

  async function give(part?: Loot): Promise<void> {
    if (hero)
      await desk.offerUndo(
        desk.send({ action: 'give-loot', token, hero: hero.id, part }),
        `Added to ${hero.name}’s sheet.`,
      );
  }
</script>

<section aria-label="Contents">
  <div class="line">
    <h3 class="grow">It holds</h3>
    {#if hero && (hasCoins || loot.things.length)}
      <select class="field" aria-label="Give to" bind:value={() => hero.id, (id) => (chosen = id)}>
        {#each heroes as { id, name } (id)}<option value={id}>To {name}</option>{/each}
      </select>
      <button class="button" data-once onclick={() => give()}>Give all</button>
    {/if}
  </div>
  <ul class="rows">
    {#each loot.things as thing, i (`${i}/${thing}`)}
      <li class="line">
        <span class="grow">{thing}</span>
        <button
          class="button"
          data-once
          aria-label="Give {thing}"
          disabled={!hero}
          onclick={() => give({ things: [thing], coins: NO_COINS })}
        >
          Give
        </button>
        <IconButton
          label="Remove {thing}"
          once
          icon={X}
          onclick={() => desk.send({ action: 'drop-loot', token, thing })}
        />
      </li>
    {/each}
  </ul>
  <form class="line" onsubmit={add}>
    <input
      class="field"
      aria-label="A thing"
      placeholder="A key, 2 potions of healing…"
      maxlength="80"
      bind:value={typed}
    />
    <button class="button" disabled={!typed.trim()}>Add</button>
  </form>
  <div class="line">
    {#each METALS as [metal, label] (metal)}
      <NumberField
        {label}
        value={loot.coins[metal]}
        onchange={(count) =>
          desk.send({ action: 'set-coins', token, coins: { ...NO_COINS, [metal]: count }, only: [metal] })}
      />
    {/each}
  </div>
  {#if hasCoins}
    <div class="line">
      <button class="button grow" data-once disabled={!hero} onclick={() => give({ things: [], coins: loot.coins })}>
        Give the coins
      </button>
      <button
        class="button grow"
        data-once
        onclick={() => desk.offerUndo(desk.send({ action: 'share-coins', token }), 'The coins are shared out.')}
      >
        Share equally
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    max-width: 46em;
    margin-top: 8px;
    padding: 2px;
    overflow-wrap: anywhere;
  }
  h3 {
    color: var(--brass-light);
    font: 700 1em var(--font-display);
  }
  select {
    width: 11em;
  }
</style>
