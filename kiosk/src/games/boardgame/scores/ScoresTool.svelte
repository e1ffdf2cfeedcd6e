<!-- The middle of the table under Scores: the track, or the sheet. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { degreesToFace, nextEdge, type Edge } from '../../../ui/edges';
  import Felt from '../../../ui/Felt.svelte';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Caption from '../Caption.svelte';
  import { today } from '../format';
  import type { Match } from '../match.svelte';
  import type { Tab } from '../setup/GameSheet.svelte';
  import { scoreWords } from '../words';
  import ScorePad from './ScorePad.svelte';
  import ScoreSheet from './ScoreSheet.svelte';
  import Track from './Track.svelte';

  let { match, onopen }: { match: Match; onopen: (tab: Tab, edge: Edge) => void } = $props();
  let facing = $state<Edge>('bottom');
  let cell = $state.raw<{ player: string; line: string }>();
  const owner = $derived(match.player(cell?.player));
  const latest = $derived(match.table.view.all('change/').sort((a, b) => b.index - a.index)[0]);
  const drawn = $derived(match.view?.drawn);
</script>

{#snippet buttons(edge: Edge)}
  <button
    class="button icon"
    aria-label="Undo"
    data-once
    data-about={latest?.id}
    disabled={!latest}
    onclick={() => latest && match.send({ action: 'undo-change', change: latest.id })}
  >
    <Undo size="1.2em" />
  </button>
  <button class="button icon" aria-label="History" onclick={() => onopen('History', edge)}>
    <History size="1.2em" />
  </button>
  <button class="button icon" aria-label="Scoring" onclick={() => onopen('Scoring', edge)}>
    <SlidersHorizontal size="1.2em" />
  </button>
{/snippet}

{#if match.onSheet && !drawn}
  <Felt>
    <div class="desk">
      <div class={['turned', facing]} style:rotate="{degreesToFace(facing)}deg">
        <div class="paper"><ScoreSheet {match} onpick={(player, line) => (cell = { player: player.id, line })} /></div>
        <div class="buttons">
          {@render buttons(facing)}
          <button class="button icon" aria-label="Turn the sheet" onclick={() => (facing = nextEdge(facing))}>
            <RotateCw size="1.2em" />
          </button>
        </div>
      </div>
    </div>
  </Felt>
{:else}
  <Felt round>
    {#snippet side(edge)}
      <Caption words={drawn ? ['A new draw', 'Or just play on.'] : scoreWords(match)}>
        {#if drawn}
          <HoldButton onhold={() => match.restart('DRAWN')}>New game</HoldButton>
        {:else}
          {@render buttons(edge)}
          {#if match.view?.secret || match.players.some((player) => match.score(player)?.reached)}
            <button class="button primary" onclick={() => match.send({ action: 'finish-match', date: today() })}>
              End the game
            </button>
          {/if}
        {/if}
      </Caption>
    {/snippet}
    <Track {match} />
  </Felt>
{/if}
{#if cell && owner}
  <Dialog title={owner.title} edge={facing} onclose={() => (cell = undefined)} width={320}>
    <ScorePad {match} player={owner} from={cell.line} ondone={() => (cell = undefined)} />
  </Dialog>
{/if}

<style>
  .desk {
    position: relative;
    height: 100%;
    container-type: size;
  }
  .turned {
    position: absolute;
    top: 50%;
    left: 50%;
    display: flex;
    gap: 0.4em;
    align-items: center;
    width: 100cqw;
    height: 100cqh;
    translate: -50% -50%;
  }
  .left,
  .right {
    width: 100cqh;
    height: 100cqw;
  }
  .paper {
    flex: 1;
    align-content: center;
    min-width: 0;
    height: 100%;
  }
  .buttons {
    display: grid;
    gap: 4px;
  }
</style>
