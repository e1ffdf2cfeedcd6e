<!-- The table's own screen: many hands on the map, and what concerns everyone along two opposite edges. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import LocateFixed from '@lucide/svelte/icons/locate-fixed';
  import PencilRuler from '@lucide/svelte/icons/pencil-ruler';
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import type { Board } from './board/board';
  import { playerDrag } from './move/drag';
  import { whatIsRevealed } from './board/framing';
  import type { Tool } from './board/parts';
  import Rolls from './roll/Rolls.svelte';
  import Scatter from './roll/Scatter.svelte';

  import Map from './Map.svelte';
  import { pinging } from './mark/pointing';
  import Toolbox from './mark/Toolbox.svelte';
  import Overlays from './handout/Overlays.svelte';
  import Sounds from './sound/Sounds.svelte';
  import TurnBadge from './combat/TurnBadge.svelte';
  import Loudspeaker from './sound/Loudspeaker.svelte';

  const SIDES: Edge[] = ['bottom', 'top'];
  const table = useTable();
  const combat = $derived(table.view.get('combat/', 'live'));
  const frozen = $derived(!!table.view.get('controls')?.panelFrozen);
  let board = $state.raw<Board>();
  /** The edge whose toolbox is open. */
  let toolbox = $state<Edge>();
  let trayOut = $state(false);
  let inHand = $state.raw<(board: Board) => Tool>();

  function tools(on: Board): Tool[] {
    if (inHand) return [inHand(on)];
    return [
      playerDrag(
        on,
        (id) => on.source.token(id)?.look.kind === 'PLAYER',
        () => frozen,
      ),
      pinging(on),
    ];
  }
</script>

<Map side="live" framing={whatIsRevealed} {tools} bind:board />
{#if trayOut && !frozen}
  <div class="tray"><Lazy load={() => import('../../dice/TableTray.svelte')} props={{ silent: true }} /></div>
{:else}<div class="middle"><Scatter {board} /></div>{/if}
{#each SIDES as edge (edge)}
  <Facing {edge}>
    {#if combat}<div class="turn"><TurnBadge {combat} /></div>{/if}
    <div class="overlays"><Overlays /></div>
    <div class="overlays results"><Rolls /></div>
    {#if frozen}
      <p class="parchment line corner"><Snowflake size={18} />Frozen</p>
    {:else if board}
      <button class="button icon corner" aria-label="Recentre" onclick={() => board?.reframe()}>
        <LocateFixed size={20} />
      </button>
      <button
        class="button icon corner tools"
        aria-label="Tools"
        aria-pressed={toolbox === edge}
        onclick={() => (toolbox = toolbox === edge ? undefined : edge)}
      >
        <PencilRuler size={20} />
      </button>
      <button
        class="button icon corner dice"
        aria-label="Dice tray"
        aria-pressed={trayOut}
        onclick={() => (trayOut = !trayOut)}
      >
        <Dices size={20} />
      </button>
    {/if}
  </Facing>
{/each}
{#if toolbox && board && !frozen}
  <Facing edge={toolbox}>
    <div class="toolbox"><Toolbox take={(make) => (inHand = make)} onclose={() => (toolbox = undefined)} /></div>
  </Facing>
{/if}
<Sounds />
<Loudspeaker />

<style>
  div {
    position: absolute;
    font-size: max(14px, 2.3vmin);
    pointer-events: none;
  }

  /* Between the two edges' results. */
  .middle {
    inset: 22% 8px;
  }

  .turn {
    bottom: 6px;
    left: 56px;
  }

  .overlays {
    inset: 56% 28% 6px;
    display: flex;
    flex-direction: column-reverse;
    gap: 0.4em;
    align-items: center;
    --picture-height: 30cqh;
  }

  /* A handout keeps all its room, and the rolls stand beside it. */
  .overlays:has(:global(section)) + .results {
    inset: 50% 6px 58px calc(72% + 6px);
  }

  .corner {
    position: absolute;
    right: 56px;
    bottom: 6px;
  }

  .tools {
    right: 106px;
  }

  .dice {
    right: 156px;
  }

  .tray {
    inset: 24% max(16%, var(--side-margin));
    pointer-events: auto;
  }

  @media (orientation: portrait) {
    .tray {
      inset-inline: max(8px, var(--side-margin));
    }
    .dice {
      right: 6px;
      bottom: 56px;
    }
  }

  .toolbox {
    right: 6px;
    bottom: 58px;
  }

  button {
    background: #15110dcc;
    color: var(--muted);
  }

  p {
    padding: 10px 14px;
    font-weight: 700;
  }
</style>
