<!-- All that is set or looked up about a game, on a table screen. -->
<script lang="ts" module>
  const TABS = ['Game', 'Scoring', 'Timing', 'Players', 'History', 'Results'] as const;
  export type Tab = (typeof TABS)[number];
</script>

<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import type { MatchView } from '../../../protocol/boardgame';
  import type { Edge } from '../../../ui/edges';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextSheet from '../../../ui/TextSheet.svelte';
  import { today } from '../format';
  import { spotAt } from '../layout';
  import type { Match } from '../match.svelte';
  import Results from '../night/Results.svelte';
  import History from '../scores/History.svelte';
  import ClockTab from './ClockTab.svelte';
  import PlayerSheet from './PlayerSheet.svelte';
  import ScoringTab from './ScoringTab.svelte';

  let {
    match,
    view,
    tab,
    edge,
    onclose,
  }: { match: Match; view: MatchView; tab: Tab; edge: Edge; onclose: () => void } = $props();
  let naming = $state(false);
  let editing = $state<string>();
  const edited = $derived(match.player(editing));
  const known = $derived(
    match.table.view
      .get('known-games')
      ?.names.filter((name) => name !== view.name)
      .slice(0, 8) ?? [],
  );

  function closing(act: () => unknown): () => void {
    return () => {
      act();
      onclose();
    };
  }
</script>

<Dialog title={view.name || 'Board game'} bind:edge {onclose} width={700}>
  <div class="row" role="tablist">
    {#each TABS.filter((name) => !match.end || ['Game', 'History', 'Results'].includes(name)) as name (name)}
      <button class="button quiet" role="tab" aria-selected={name === tab} onclick={() => (tab = name)}>{name}</button>
    {/each}
  </div>
  <div class="page stack" role="tabpanel" aria-label={tab}>
    {#if tab === 'Game'}
      <div class="row">
        <button class="button" onclick={() => (naming = true)}><Pencil size={18} />Name the game</button>
        {#each known as name (name)}<button
            class="button known"
            onclick={() => match.send({ action: 'name-match', name })}
          >
            <span class="clip">{name}</span>
          </button>{/each}
      </div>
      <p class="muted">A game's name brings back how it was scored and timed.</p>
      <div class="row">
        {#if match.end}
          <button class="button" onclick={closing(() => match.send({ action: 'resume-match' }))}>
            Go back to the game
          </button>
        {:else}
          <button class="button primary" onclick={closing(() => match.send({ action: 'finish-match', date: today() }))}>
            <Flag size={18} />End the game
          </button>
        {/if}
        <HoldButton onhold={closing(() => match.restart('SAME'))}>Start again</HoldButton>
        <button class="button" onclick={closing(() => match.table.send({ action: 'pull-up-selector', up: true }))}>
          Draw again
        </button>
        {#if view.drawn}<HoldButton onhold={closing(() => match.restart('DRAWN'))}>
            Start with the {view.drawn} drawn
          </HoldButton>{/if}
      </div>
    {:else if tab === 'Scoring'}
      <ScoringTab {match} setup={view.setup} />
    {:else if tab === 'Timing'}
      <ClockTab {match} setup={view.setup} />
    {:else if tab === 'Players'}
      <div class="row">
        {#each match.players as { id, title, colour } (id)}
          <button class="button known" style:border-left="8px solid {colour}" onclick={() => (editing = id)}>
            <span class="clip">{title}</span>
          </button>
        {/each}
        <button class="button" onclick={() => match.send({ action: 'add-player', spot: spotAt(edge) })} data-once>
          <Plus size={18} />Add one on this side
        </button>
      </div>
      <p class="muted">To use a phone, scan the code under Menu, Join, and pick your colour on it.</p>
    {:else if tab === 'History'}
      <History {match} />
    {:else}
      <Results />
    {/if}
  </div>
  {#if naming}<TextSheet
      title="Game's name"
      value={view.name}
      onsubmit={(name) => match.ask({ action: 'name-match', name })}
      onclose={() => (naming = false)}
    />{/if}
  {#if edited}<PlayerSheet {match} player={edited} {edge} onclose={() => (editing = undefined)} />{/if}
</Dialog>

<style>
  [role='tablist'] {
    gap: 2px;
  }
  [role='tab'] {
    padding: 0 0.65em;
  }
  .page {
    flex: none;
    min-height: min(290px, 100cqh - 162px);
  }
  .known {
    max-width: 12em;
  }
</style>
