<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { ResultView, Share } from '../../../protocol/tabletop';
  import { realDice } from '../roll/realDice.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { HOME_MADE } from '../common/handling';
  import LeftToDm from '../common/LeftToDm.svelte';
  import { roster } from '../common/party';
  import OfferLine from './OfferLine.svelte';
  import { headingOf } from './reasons';
  import ResultLine from './ResultLine.svelte';

  let { result }: { result: ResultView } = $props();
  const SHARES: [Share, string, string][] = [
    ['NONE', '0', 'Apply none'],
    ['HALF', '½', 'Apply half'],
    ['DOUBLE', '×2', 'Apply double'],
  ];
  const desk = useDesk();
  const waiting = $derived(result.rows.filter(({ target }) => target.waiting));
  const { title, about } = $derived(headingOf(result));
  const isRecharge = $derived(result.purpose === 'RECHARGE');
  const isOpening = $derived(result.purpose === 'OPENING');
  const isHomeMade = $derived(
    roster(desk.table).some(
      ({ id, name }) =>
        name === result.by &&
        desk.table.view
          .get('sheet/', id)
          ?.usable.some(({ action }) => action.name === result.name && action.spell === HOME_MADE),
    ),
  );
  const facts = $derived([
    isHomeMade && 'home-made',
    result.dc &&
      !isRecharge &&
      `DC ${result.dc}${result.by || result.purpose === 'SHAKE_OFF' ? ` ${result.test}` : ''}`,
    result.harms.map(({ amount, type }) => `${amount} ${type?.toLowerCase() ?? ''}`).join(' + '),
    result.secret && 'secret',
    result.scene !== desk.scene?.id && desk.table.view.get('scene/', result.scene)?.setting.name,
  ]);
  const apply = (share?: Share): unknown => desk.send({ action: 'apply-result', result: result.id, share });

  async function rollForWaiting(): Promise<void> {
    const scene = desk.source.board?.scene ?? '';
    const { id } = result;
    for (const { target } of waiting) {
      const reply = await realDice.send(desk.table, { action: 'answer-roll', scene, result: id, token: target.token });
      // The pad for real dice was closed.
      if (!reply.ok && !reply.reason) return;
    }
  }
</script>

<section aria-label={title}>
  <header class="line">
    <p class="grow"><b>{title}</b> <span class="muted">{facts.filter(Boolean).join(' · ')}</span></p>
    <IconButton label="Dismiss" icon={X} onclick={() => desk.send({ action: 'dismiss-result', result: result.id })} />
  </header>
  {#if about}<p class="note">{about}</p>{/if}
  {#if result.beyond}<p class="line note problem"><TriangleAlert size={16} />Out of reach or range</p>{/if}
  <ul class="rows">
    {#if !isOpening && !isRecharge}
      {#each result.rows as row (row.target.token)}<ResultLine {result} {row} />{:else}<li class="note">
          It catches nobody.
        </li>{/each}
    {/if}
    {#each result.offers as offer (offer.token + offer.called)}<OfferLine result={result.id} {offer} />{/each}
  </ul>
  <LeftToDm text={result.leftToDm} />
  {#if !isOpening}
    <footer class="line">
      {#if isRecharge}
        <button class="button primary grow" data-once onclick={rollForWaiting}>Roll the d6</button>
      {:else if waiting.length}
        <button class="button grow" data-once onclick={rollForWaiting}>
          Roll for {waiting
            .map(({ label }) => label)
            .slice(0, 2)
            .join(', ')}{waiting.length > 2 ? ` and ${waiting.length - 2} more` : ''}
        </button>
      {:else}
        {#each result.harms.length ? SHARES : [] as [share, sign, label] (share)}
          <button class="button" aria-label={label} title={label} onclick={() => apply(share)}>{sign}</button>
        {/each}
        <button class="button primary grow" onclick={() => apply()}>Apply</button>
      {/if}
    </footer>{/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 2px 8px 8px 12px;
    border: 1px solid var(--brass);
    border-radius: 16px;
    background: #211b15f7;
  }
  b {
    color: var(--brass-light);
  }
  footer {
    margin-top: 4px;
  }
  footer button {
    padding: 0 12px;
  }
</style>
