<!-- A reaction or a rider that is open on a result. The DM may answer for anyone, or apply the result without it. -->
<script lang="ts">
  import type { OfferRow } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import { realDice } from '../roll/realDice.svelte';

  let { result, offer }: { result: string; offer: OfferRow } = $props();
  const { table } = useDesk();
  const { token, label, called } = $derived(offer);
  const answer = $derived({ action: 'answer-offer' as const, result, token, called });
</script>

<li class="line">
  <span class="grow">
    {label}
    {offer.taken ? 'adds' : 'may use'}
    <b>{called}</b>
    {#if offer.asked && !offer.taken && table.view.get('hero/', token)?.seat}<small class="muted">
        asked on their phone
      </small>{/if}
  </span>
  {#if !offer.taken}
    <button
      class="button quiet"
      aria-label="Pass {called} for {label}"
      data-once
      onclick={() => table.send({ ...answer, take: false })}
    >
      Pass
    </button>
    <button
      class="button use"
      aria-label="Use {called} for {label}"
      data-once
      onclick={() => realDice.send(table, { ...answer, take: true })}
    >
      Use
    </button>
  {/if}
</li>

<style>
  li.line {
    gap: 4px;
    min-height: 32px;
    padding: 2px 2px 2px 10px;
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 15px;
    line-height: 1.15;
  }
  small {
    display: block;
  }
  button {
    padding: 0 12px;
  }
  .use {
    border-color: var(--brass);
    color: var(--brass-light);
  }
</style>
