<!-- A board game on a table screen: a counter for each player round the edge, and one tool at a time in the middle. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Fingerprint from '@lucide/svelte/icons/fingerprint-pattern';
  import Flag from '@lucide/svelte/icons/flag';
  import Timer from '@lucide/svelte/icons/timer';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import TableTray from '../../dice/TableTray.svelte';
  import { warmDiceSoon } from '../../dice/warm';
  import { degreesToFace, type Edge } from '../../ui/edges';
  import Felt from '../../ui/Felt.svelte';
  import Caption from './Caption.svelte';
  import ClockTool from './clock/ClockTool.svelte';
  import Drain from './clock/Drain.svelte';
  import { Ticker } from './clock/ticker.svelte';
  import { bearing, layOut } from './layout';
  import { Match } from './match.svelte';
  import Medallion from './Medallion.svelte';
  import Ending from './night/Ending.svelte';
  import Rim from './Rim.svelte';
  import Rose from './Rose.svelte';
  import ScoresTool from './scores/ScoresTool.svelte';
  import GameSheet, { type Tab } from './setup/GameSheet.svelte';
  import './walnut.css';

  const TOOLS = [
    { name: 'Scores', icon: Trophy },
    { name: 'Clock', icon: Timer },
    { name: 'Dice', icon: Dices },
  ] as const;

  const match = new Match();
  const ticker = new Ticker(match);
  const { table } = match;
  let tool = $state<(typeof TOOLS)[number]['name']>('Scores');
  let sheet = $state.raw<{ tab: Tab; edge: Edge }>();
  const [width, height] = $derived([innerWidth.current ?? 1280, innerHeight.current ?? 800]);
  const layout = $derived(
    layOut(
      match.players.map(({ details }) => details.spot),
      width,
      height,
    ),
  );
  const turn = $derived(layout.places[match.players.findIndex(({ id }) => id === match.playing?.id)]);
  const thrownAt = $derived(table.view.get('dice-tray')?.thrownAt ?? -Infinity);
  const drawn = $derived(match.view?.drawn);
  const open = (tab: Tab, edge: Edge): void => void (sheet = { tab, edge });

  $effect(warmDiceSoon);

  // A throw from a phone is for the whole table to see.
  $effect(() => {
    if (table.now() - thrownAt < 1000) tool = 'Dice';
  });

  $effect(() => {
    if (drawn) tool = 'Scores';
  });
</script>

{#snippet rail(edge: Edge)}
  <nav class={edge} aria-label="Tools, {edge} edge">
    {#each match.end ? [] : TOOLS as { name, icon: Icon } (name)}
      <button class="button" aria-pressed={tool === name} onclick={() => (tool = name)}>
        <Icon size="1.6em" />{name}
      </button>
    {/each}
    <button class="button" onclick={() => open('Game', edge)}><Flag size="1.6em" />Game</button>
  </nav>
{/snippet}

<div class="walnut table">
  <div
    class="middle"
    style:--side-width={match.view ? undefined : '13em'}
    style:inset="{layout.inset.top}px {layout.inset.right}px {layout.inset.bottom}px {layout.inset.left}px"
  >
    {#if match.view}{@render rail('top')}{/if}
    {#if !match.view}
      <Felt round>
        {#snippet side()}
          <Caption words={['Board game', 'Scores, a clock and dice']}>
            <button class="button primary" onclick={() => table.send({ action: 'pull-up-selector', up: true })}>
              <Fingerprint size="1.2em" />Draw for places
            </button>
            <p class="muted">Or how many play?</p>
            {#each [2, 3, 4, 5, 6, 7, 8, 9, 10] as count (count)}
              <button class="button icon" aria-label="{count} players" onclick={() => match.restart('COUNTED', count)}>
                {count}
              </button>
            {/each}
          </Caption>
        {/snippet}
        <Medallion label="Board game"><Rose radius={92} /></Medallion>
      </Felt>
    {:else if match.end}
      <Ending {match} end={match.end} />
    {:else if tool === 'Scores'}
      <ScoresTool {match} onopen={open} />
    {:else if tool === 'Clock'}
      <ClockTool
        {match}
        {ticker}
        pointing={turn ? bearing(turn, layout.depth, width, height) : 0}
        facing={degreesToFace(turn?.edge ?? 'bottom')}
        onsetup={(edge) => open('Timing', edge)}
      />
    {:else}
      <TableTray />
    {/if}
    {#if match.view}{@render rail('bottom')}{/if}
  </div>
  <Rim {match} {ticker} {layout} />
  <Drain {match} {ticker} audible />
</div>
{#if sheet && match.view}<GameSheet
    {match}
    view={match.view}
    tab={sheet.tab}
    edge={sheet.edge}
    onclose={() => (sheet = undefined)}
  />{/if}

<style>
  .table {
    font-size: clamp(14px, 2.45vmin, 28px);
  }
  .middle {
    position: absolute;
    display: flex;
    gap: 0.45em;
  }
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 4px;
    justify-content: center;
  }
  .top {
    rotate: 180deg;
  }
  nav button {
    flex: 0 1 4.6em;
    flex-direction: column;
    gap: 0.1em;
    width: max(48px, 4.2em);
    padding: 0;
    background: #1b110ad9;
    font-size: max(12px, 0.75em);
  }
  nav button[aria-pressed='true'] {
    background: linear-gradient(var(--brass-light), var(--brass));
    color: var(--ink);
  }
  p {
    width: 100%;
    margin-top: 0.6em;
  }
  @media (orientation: portrait) {
    .middle {
      flex-direction: column;
    }
    nav {
      flex-direction: row;
    }
    nav button {
      height: max(48px, 4em);
    }
  }
</style>
