<script lang="ts">
  import type { PlayerView } from '../../../protocol/boardgame';
  import Choice from '../../../ui/Choice.svelte';
  import type { Edge } from '../../../ui/edges';
  import HoldButton from '../../../ui/HoldButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextSheet from '../../../ui/TextSheet.svelte';
  import { spotAt } from '../layout';
  import type { Match } from '../match.svelte';

  const TEAMS: [number | null, string][] = [
    [null, 'None'],
    ...[...'ABCDE'].map((letter, team): [number, string] => [team, letter]),
  ];

  let { match, player, edge, onclose }: { match: Match; player: PlayerView; edge: Edge; onclose: () => void } =
    $props();
  let naming = $state(false);
  const seats = $derived(
    match.table.seats.filter(({ id }) => id === player.seat || !match.players.some((other) => other.seat === id)),
  );

  async function rename(name: string): Promise<string | undefined> {
    if (player.seat) return (await match.table.ask({ action: 'rename-seat', seat: player.seat, name })).message;
    return match.ask({
      action: 'edit-player',
      player: player.id,
      details: { ...player.details, name },
      only: ['name'],
    });
  }
</script>

<Dialog title={player.title} bind:edge {onclose} width={560}>
  <div class="row">
    <button class="button primary" onclick={() => (naming = true)}>Name</button>
    <button class="button" onclick={() => (match.send({ action: 'give-turn', player: player.id }), onclose())}>
      Take the turn
    </button>
    <button
      class="button"
      aria-pressed={player.details.out}
      onclick={() => match.edit(player, { out: !player.details.out })}
    >
      Skip their turns
    </button>
  </div>
  {#if seats.length}
    <div class="row" role="group" aria-label="Seat">
      Seat or phone
      {#each seats as { id, name } (id)}
        <button
          class="button seat"
          aria-pressed={id === player.seat}
          onclick={() => match.send({ action: 'seat-player', player: player.id, seat: id === player.seat ? null : id })}
        >
          <span class="clip">{name}</span>
        </button>
      {/each}
    </div>
  {/if}
  <Choice label="Team" value={player.details.team} options={TEAMS} onchange={(team) => match.edit(player, { team })} />
  <div class="row">
    <button class="button" onclick={() => (match.edit(player, { spot: spotAt(edge) }), onclose())}>
      Move to this side
    </button>
    <HoldButton onhold={() => match.send({ action: 'remove-player', player: player.id })}>Remove</HoldButton>
  </div>
  {#if naming}<TextSheet
      title="Name"
      value={player.details.name}
      about={player.id}
      onsubmit={rename}
      onclose={() => (naming = false)}
    />{/if}
</Dialog>

<style>
  .seat {
    max-width: 12em;
  }
</style>
