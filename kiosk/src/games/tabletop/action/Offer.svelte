<!-- A reaction or a rider that this player may use now. The table does not wait for the answer. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import type { Habit, Occasion, OfferView } from '../../../protocol/tabletop';
  import { realDice } from '../roll/realDice.svelte';
  import Chips from './Chips.svelte';
  import { habitName, mayBeAlways } from './habits';
  import SlotPick from './SlotPick.svelte';

  /** `offers` are those of one result. */
  let { hero, offers }: { hero: string; offers: OfferView[] } = $props();
  const OCCASIONS: Record<Occasion, string> = {
    RIDER: 'Add it, if you hit?',
    GUARD: 'You are hit.',
    COUNTER: 'A foe casts a spell.',
    OPPORTUNITY: 'A foe leaves your reach.',
    RETORT: 'A foe has hurt you.',
  };
  const table = useTable();
  let picked = $state<string>();
  let slot = $state<number>();
  const offer = $derived(offers.find(({ called }) => called === picked) ?? offers[0]);
  const level = $derived(
    table.view.get('sheet/', hero)?.usable.find(({ action }) => action.name === offer?.called)?.level,
  );

  function use({ result, called }: OfferView): void {
    void realDice.send(table, { action: 'answer-offer', result, token: hero, called, take: true, slot });
  }

  function pass({ result, called }: OfferView): void {
    void table.send({ action: 'answer-offer', result, token: hero, called, take: false });
  }

  function fromNowOn(one: OfferView, habit: Habit): void {
    void table.send({ action: 'set-habit', hero, called: habitName(one.kind, one.called), habit });
    if (habit === 'ALWAYS') use(one);
    else pass(one);
  }
</script>

{#if offer}
  {const about = $derived(`${offer.result}/${offer.called}`)}
  <div class="line head">
    <p class="grow"><b>{offer.called}</b> <span class="muted">{OCCASIONS[offer.kind]}</span></p>
    {#if mayBeAlways(offer.kind)}
      <button class="button quiet" data-once data-about={about} onclick={() => fromNowOn(offer, 'ALWAYS')}>
        Always
      </button>
    {/if}
    <button class="button quiet" data-once data-about={about} onclick={() => fromNowOn(offer, 'NEVER')}>Never</button>
  </div>
  {#if offers.length > 1}
    <Chips
      label="On offer"
      value={offer.called}
      options={offers.map(({ called }) => [called, called])}
      onchange={(called) => ([picked, slot] = [called, undefined])}
    />
  {/if}
  <div class="line">
    <button class="button" data-once data-about={about} onclick={() => offers.forEach(pass)}>Pass</button>
    {#if level}<SlotPick {hero} {level} bind:slot />{/if}
    <button
      class="button primary grow"
      aria-label="Use {offer.called}"
      data-once
      data-about={about}
      onclick={() => use(offer)}
    >
      Use
    </button>
  </div>
{/if}

<style>
  div.head {
    gap: 0;
    margin: -4px -4px -4px 0;
    line-height: 1.2;
  }
  b {
    display: block;
    color: var(--brass-light);
    font-size: 17px;
  }
  .quiet {
    padding: 0 8px;
    color: var(--muted);
    font-size: 14px;
  }
  .line > :global(select) {
    flex: 1.4;
    padding: 0 6px;
  }
</style>
