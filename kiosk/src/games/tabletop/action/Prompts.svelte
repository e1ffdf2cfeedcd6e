<!-- The one thing that the game most wants of this player now. It is loaded when there first is one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import type { RollMode } from '../../../protocol/tabletop';
  import { useSpeaker } from '../../../sound/speaker.svelte';
  import { signed } from '../../../ui/signed';
  import Dying from './Dying.svelte';
  import Modes from './Modes.svelte';
  import Offer from './Offer.svelte';
  import type { Using } from './using.svelte';
  import { isAttack } from './ways';
  import UsingBar from './UsingBar.svelte';
  import FacePad from '../roll/FacePad.svelte';
  import { realDice } from '../roll/realDice.svelte';

  let { hero, using, onactions }: { hero: string; using: Using; onactions: () => void } = $props();
  const QUICK = 2;
  const table = useTable();
  const speaker = useSpeaker();
  const scene = $derived(table.view.get('board/', 'live')?.scene ?? '');
  const turn = $derived(table.view.get('combat/', 'live')?.turn);
  const mine = $derived(turn?.active === hero);
  const target = $derived(table.view.get('own-turn')?.target);
  const stats = $derived(table.view.get('own-hero')?.stats);
  const tally = $derived(table.view.get('tally/', hero));
  const asked = $derived(table.view.all('asked/')[0]);
  const offeredOn = $derived(table.view.all('offer/')[0]?.result);
  const askedId = $derived(asked?.id);
  const quick = $derived(
    (table.view.get('sheet/', hero)?.usable ?? [])
      .filter(({ action, level }) => !level && isAttack(action.effects[0]))
      .slice(0, QUICK),
  );
  let mode: RollMode | undefined = $derived(asked?.mode);

  $effect(() => callFor(askedId));
  $effect(() => callFor(offeredOn));

  function callFor(result: string | undefined): void {
    if (!result) return;
    untrack(() => {
      speaker.vibrate([90]);
      speaker.note({ fromHz: 740, lengthMs: 300 });
    });
  }
</script>

{#snippet endTurn()}
  {#if mine && turn}<button
      class="button grow"
      data-once
      data-about={JSON.stringify(turn)}
      onclick={() => table.send({ action: 'end-own-turn', scene, from: turn })}
    >
      End turn
    </button>{/if}
{/snippet}

{#key offeredOn}
  {#if offeredOn}
    <div class="card offer" role="alert">
      <Offer {hero} offers={table.view.all('offer/').filter(({ result }) => result === offeredOn)} />
    </div>
  {/if}
{/key}
{#if asked}
  <div class="card" role="alert">
    <Modes {mode} onchange={(next) => (mode = next ?? 'NORMAL')} />
    <button
      class="button primary"
      data-once
      onclick={() => realDice.send(table, { action: 'answer-roll', scene, result: asked.id, token: hero, mode })}
    >
      {asked.title}
      {signed(asked.bonus)}{asked.added && ` ${asked.added}`}{asked.secret ? ', for the DM alone' : ''}
    </button>
  </div>
{:else if using.inHand}
  <div class="card"><UsingBar {using} /></div>
{:else if stats?.maxHp && !stats.hp}
  <div class="card">
    <Dying {hero} mayRoll={mine || !turn?.round} />{#if mine}<div class="line">{@render endTurn()}</div>{/if}
  </div>
{:else if tally?.resting}
  {const dice = $derived(tally.pools.at(-1)?.left)}
  <div class="card">
    <p>
      <b>Short rest</b>
      <span class="muted">{stats?.hp} of {stats?.maxHp} hit points, {dice} hit {dice === 1 ? 'die' : 'dice'}</span>
    </p>
    <div class="line">
      <button class="button" onclick={() => table.send({ action: 'finish-rest' })}>Done</button>
      <button
        class="button primary grow"
        data-once
        onclick={() => realDice.send(table, { action: 'spend-hit-die', hero })}
      >
        Spend a hit die
      </button>
    </div>
  </div>
{:else if mine || target}
  <div class="card quick">
    {#if target && quick.length}
      <div class="line">
        {#each quick as { action, level } (action.name)}
          <button
            class="button primary grow"
            data-once
            onclick={() => using.begin({ token: hero, action, index: 0, level }, target)}
          >
            <span class="clip">{action.name}</span>
          </button>
        {/each}
        <button
          class="button icon"
          aria-label="Advantage or disadvantage"
          aria-pressed={!!using.mode}
          onclick={() =>
            (using.mode = using.mode ? (using.mode === 'ADVANTAGE' ? 'DISADVANTAGE' : undefined) : 'ADVANTAGE')}
        >
          {using.mode ? using.mode.slice(0, 3) : '±'}
        </button>
      </div>
    {/if}
    <div class="line"><button class="button grow" onclick={onactions}>Actions</button>{@render endTurn()}</div>
  </div>
{/if}
<FacePad />

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    width: 100%;
    padding: 8px 10px;
    border: 1px solid var(--brass);
    border-radius: 16px;
    background: var(--surface);
    pointer-events: auto;
  }
  .offer {
    box-shadow: 0 0 18px #d9ae5480;
  }
  .quick {
    padding: 0;
    border: 0;
    background: none;
  }
  .quick .button {
    padding: 0 6px;
  }
  .quick .icon {
    font-size: 14px;
  }
</style>
