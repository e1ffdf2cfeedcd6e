<!-- The middle of the table once a game has ended: the reveal, and then the winner, the full sheet and any ties. -->
<script lang="ts">
  import type { MatchEndView } from '../../../protocol/boardgame';
  import type { Edge } from '../../../ui/edges';
  import Felt from '../../../ui/Felt.svelte';
  import { ordinal } from '../../../ui/ordinal';
  import Dialog from '../../../ui/Dialog.svelte';
  import Caption from '../Caption.svelte';
  import type { Match } from '../match.svelte';
  import ScoreSheet from '../scores/ScoreSheet.svelte';
  import { endWords } from '../words';
  import Rosette from './Rosette.svelte';

  let { match, end }: { match: Match; end: MatchEndView } = $props();
  let sheet = $state.raw<{ kind: 'scores' | 'ties'; edge: Edge }>();
  const close = (): void => (sheet = undefined);
  const drawn = $derived(match.view?.drawn);
  /** Each place that is shared, with one player to stand for each team in it. */
  const ties = $derived(
    [...new Set(end.finishes.map(({ place }) => place))]
      .map((place) => ({
        place,
        sides: end.finishes.filter(
          (one) =>
            one.place === place && (one.team === null || one === end.finishes.find(({ team }) => team === one.team)),
        ),
      }))
      .filter(({ sides }) => sides.length > 1),
  );
</script>

<Felt round>
  {#snippet side(edge)}
    <Caption words={endWords(match)}>
      {#if end.hidden}
        <button
          class="button primary"
          data-once
          data-about={end.hidden}
          onclick={() => match.send({ action: 'reveal-place', shown: end.finishes.length })}
        >
          Reveal
        </button>
      {:else}
        <button class="button primary" onclick={() => match.restart(drawn ? 'DRAWN' : 'SAME')}>
          {drawn ? 'Play as drawn' : 'Play again'}
        </button>
        {#if match.onSheet}
          <button class="button" onclick={() => (sheet = { kind: 'scores', edge })}>Sheet</button>
        {/if}
        {#if ties.length}
          <button class="button" onclick={() => (sheet = { kind: 'ties', edge })}>Tie-break</button>
        {/if}
      {/if}
    </Caption>
  {/snippet}
  <Rosette {end} />
</Felt>
{#if sheet?.kind === 'scores'}
  <Dialog title="Final scores" edge={sheet.edge} onclose={close} width={220 + 110 * match.players.length}>
    <ScoreSheet {match} />
  </Dialog>
{:else if sheet}
  <Dialog title="Tie-break" edge={sheet.edge} onclose={close}>
    {#each ties as { place, sides } (place)}
      <p>Who takes {ordinal(place)} place?</p>
      <div class="row">
        {#each sides as { player, colour } (player)}
          <button
            class="button"
            style:border-left="8px solid {colour}"
            onclick={() => (match.send({ action: 'break-tie', player, place }), close())}
          >
            <span class="clip">{match.sides([player])[0]}</span>
          </button>
        {/each}
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  .row button {
    max-width: 12em;
  }
</style>
