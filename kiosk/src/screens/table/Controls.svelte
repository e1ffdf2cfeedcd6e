<!-- All that the panel lays over a game: corner buttons, the idle screen's edge buttons, and the sheets they open. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Menu from '@lucide/svelte/icons/menu';
  import QrCode from '@lucide/svelte/icons/qr-code';
  import { gameNamed, games } from '../../games/registry';
  import OrderStrip from '../../games/selector/OrderStrip.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useTable } from '../../link/table.svelte';
  import type { Edge } from '../../ui/edges';
  import Facing from '../../ui/Facing.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import JoinCodes from '../../ui/JoinCodes.svelte';
  import Knock from '../shared/Knock.svelte';
  import Seats from '../shared/Seats.svelte';
  import SeatStrip from '../shared/SeatStrip.svelte';
  import Settings from '../shared/Settings.svelte';
  import BoxPrompts from './BoxPrompts.svelte';
  import CornerMenu from './CornerMenu.svelte';
  import StrayHint from './StrayHint.svelte';

  const SIDES: Edge[] = ['bottom', 'top'];
  const table = useTable();
  let sheet = $state<'menu' | 'join' | 'seats' | 'settings'>();
  let edge = $state<Edge>('bottom');

  function open(wanted: typeof sheet, from: Edge = edge): void {
    sheet = wanted;
    edge = from;
  }

  const colours = $derived(table.view.get('selector-settings')?.settings);
  const selecting = $derived(!table.game || !!table.view.get('selector')?.pulledUp);
  const theme = $derived(selecting && colours ? `--accent: ${colours.accent}; --backdrop: ${colours.background}` : '');

  const close = (): void => open(undefined);
</script>

{#each SIDES as side (side)}
  <Facing edge={side} layer="var(--layer-chrome)">
    {#each ['left', 'right'] as corner (corner)}
      <button
        class={['button icon corner', { selecting }]}
        style="{corner}: 6px; {theme}"
        aria-label="Menu"
        onclick={() => open('menu', side)}
      >
        <Menu size={20} />
      </button>
    {/each}
    {#if !table.game}
      <nav style={theme} aria-label="Games, {side} edge">
        <button class="button" onclick={() => open('join', side)}><QrCode size={20} />Join</button>
        {#each games as game (game.name)}
          <button class="button" onclick={() => table.send({ action: 'switch-game', game: game.name })}>
            <game.icon size={20} />{game.title}
          </button>
        {/each}
      </nav>
    {:else if table.view.get('selector')?.pulledUp}
      <nav style={theme} aria-label="Back, {side} edge">
        <button class="button" onclick={() => table.send({ action: 'pull-up-selector', up: false })}>
          <ArrowLeft size={20} />Back to {gameNamed(table.game)?.title}
        </button>
      </nav>
    {/if}
    {#if selecting || !gameNamed(table.game)?.followsDraw}<OrderStrip flipped={side === 'top'} />{/if}
  </Facing>
{/each}

{#if sheet === 'menu'}
  <CornerMenu bind:edge onopen={open} onclose={close} />
{:else if sheet === 'join'}
  <Dialog title="Join" bind:edge onclose={close} width={680}><JoinCodes /><SeatStrip /></Dialog>
{:else if sheet === 'seats'}
  <Seats {edge} onclose={close} />
{:else if sheet === 'settings'}
  <Settings {edge} onclose={close} />
{/if}
{#if sheet !== 'join'}<StrayHint />{/if}
<BoxPrompts />
<Knock {edge} />
{#each games.flatMap((game) => game.prompts ?? []) as load (load)}<Lazy {load} props={{ edge }} />{/each}

<style>
  .corner {
    position: absolute;
    bottom: 6px;
    background: #15110dcc;
    color: var(--muted);
  }

  nav {
    position: absolute;
    bottom: 6px;
    left: 50%;
    display: flex;
    gap: clamp(4px, 1cqw, 12px);
    translate: -50%;
  }

  nav button {
    padding: 0 clamp(8px, 2cqw, 26px);
    border-radius: 22px;
    white-space: nowrap;
  }

  /* Over the selector, the buttons wear its colours. */
  nav button,
  .selecting {
    border-color: color-mix(in srgb, var(--accent) 45%, transparent);
    background: var(--backdrop);
    color: var(--accent);
  }

  @container (max-width: 1000px) {
    nav :global(svg) {
      display: none;
    }
  }
</style>
