<script lang="ts">
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import { useTable } from '../../../link/table.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Using } from '../action/using.svelte';
  import type { Board } from '../board/board';
  import type { Tool } from '../board/parts';
  import Rolls from '../roll/Rolls.svelte';
  import Tumble from '../../../dice/Tumble.svelte';
  import { rollsOnShow } from '../roll/onShow';
  import { rememberOwnRolls } from '../roll/history.svelte';
  import { realDice } from '../roll/realDice.svelte';
  import type { Page } from '../sheet/CharacterSheet.svelte';
  import Map from '../Map.svelte';
  import Order from '../combat/Order.svelte';
  import Overlays from '../handout/Overlays.svelte';
  import Sounds from '../sound/Sounds.svelte';
  import TurnBadge from '../combat/TurnBadge.svelte';
  import { aiming } from '../action/aim';
  import ActionBar from './ActionBar.svelte';
  import { withEnemyInView } from './framing';
  import { PHONE_TOOLS } from './tools';
  import YourTurn from '../combat/YourTurn.svelte';

  const PREFETCH_MS = 3000;
  const table = useTable();
  const own = $derived(table.view.get('own-hero')?.id);
  const target = $derived(table.view.get('own-turn')?.target);
  const combat = $derived(table.view.get('combat/', 'live'));
  let board = $state.raw<Board>();
  let ordering = $state(false);
  let toolbox = $state(false);
  let inHand = $state.raw<(board: Board) => Tool>();

  const using = new Using(table, 'live');
  let page = $state<Page>();
  const prompted = $derived(
    !!(
      combat ||
      target ||
      using.inHand ||
      realDice.wanted ||
      table.view.byId('asked/').size ||
      table.view.byId('offer/').size ||
      table.view.get('tally/', own)?.resting ||
      table.view.get('own-hero')?.stats.hp === 0
    ),
  );
  const loadPrompts = () => import('../action/Prompts.svelte');
  const loadSheet = () => import('../sheet/CharacterSheet.svelte');

  $effect(() => rememberOwnRolls(table));

  // Fetched once the first screen is up, so that they still open if the Wi-Fi drops later.
  $effect(() => {
    if (!own || !table.up) return;
    const timer = setTimeout(
      () => Promise.allSettled([loadSheet(), loadPrompts(), import('../roll/DiceSheet.svelte')]),
      PREFETCH_MS,
    );
    return () => clearTimeout(timer);
  });

  // Enemies move between turns, and the board does not reframe for them by itself.
  $effect(() => {
    if (combat && board && !board.steered) board.reframe();
  });
</script>

<Map
  side="live"
  framing={withEnemyInView}
  marks={{ own, targets: using.inHand ? using.targets : target ? [target] : [] }}
  tools={(on) => (using.inHand ? [aiming(on, using)] : (inHand ? [inHand] : PHONE_TOOLS).map((make) => make(on)))}
  bind:board
/>
<div class="overlays">
  {#if combat}<button class="turn" title="Initiative order" onclick={() => (ordering = true)}>
      <TurnBadge {combat} />
    </button>{/if}
  <Overlays />
  <Rolls />
  <div class="dice"><Tumble newest={rollsOnShow(table)[0]} /></div>
</div>
{#if board}
  <button
    class="button icon beside"
    aria-label="Recentre"
    title="Recentre"
    style:--above={document.fullscreenEnabled ? 3 : 2}
    onclick={() => board?.reframe()}
  >
    <LocateFixed size={20} />
  </button>
  {#if own}
    <button
      class="button icon beside"
      aria-label="Tools"
      title="Ruler, templates and pen"
      aria-pressed={toolbox}
      style:--above={document.fullscreenEnabled ? 4 : 3}
      onclick={() => (toolbox = !toolbox)}
    >
      <PencilRuler size={20} />
    </button>
  {/if}
{/if}
<ActionBar onsheet={() => (page = 'Health')}>
  {#if toolbox && own && board}
    <Lazy
      load={() => import('../mark/Toolbox.svelte')}
      props={{ take: (make) => (inHand = make), onclose: () => (toolbox = false) }}
    />
  {/if}
  {#if !using.inHand && !table.view.byId('asked/').size}<YourTurn />{/if}
  {#if own && prompted}<Lazy
      load={loadPrompts}
      props={{ hero: own, using, onactions: () => (page = 'Actions') }}
    />{/if}
</ActionBar>
{#if own && page}<Lazy load={loadSheet} props={{ hero: own, page, using, onclose: () => (page = undefined) }} />{/if}
{#if ordering && combat}
  <Dialog title="Initiative" onclose={() => (ordering = false)}><Order {combat} /></Dialog>
{/if}
<Sounds />

<style>
  .overlays {
    position: absolute;
    inset: max(8px, env(safe-area-inset-top)) 58px auto;
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    font-size: 15px;
    pointer-events: none;
    --picture-height: 28dvh;
    --handout-height: 38dvh;
  }

  .dice {
    display: flex;
    justify-content: center;
    width: 100%;
  }

  .turn {
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    pointer-events: auto;
  }

  .beside {
    position: absolute;
    top: calc(max(8px, env(safe-area-inset-top)) + var(--above) * 52px);
    right: max(8px, env(safe-area-inset-right));
  }

  /* Too narrow to mirror the buttons' margin on the left. */
  @media (max-width: 380px) {
    .overlays {
      left: 8px;
      --picture-height: 22dvh;
    }
  }

  /* A short screen shows one roll, and gives the solid dice's room to a handout. */
  @media (max-height: 740px) {
    .overlays :global(.rolls > .small),
    .overlays:has(:global(section)) .dice {
      display: none;
    }
  }

  /* On its side, a phone has room only for two columns above the bar. */
  @media (max-height: 480px) {
    .overlays {
      left: max(8px, env(safe-area-inset-left));
      display: grid;
      grid-template: 'turn main' auto 'rolls main' 1fr / minmax(0, 2fr) minmax(0, 3fr);
      place-items: start;
      --handout-height: calc(100dvh - 172px);
      --picture-height: calc(var(--handout-height) - 2em);
      --tumble-height: min(8.5em, var(--handout-height));
    }

    .turn {
      grid-area: turn;
    }

    .overlays :global(.rolls) {
      grid-area: rolls;
      max-height: calc(var(--handout-height) - 56px);
      overflow: hidden;
    }

    .overlays :global(section),
    .dice {
      grid-area: main;
    }
  }
</style>
