<!-- One team's score, with a pip for each point to the goal. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import SeatBadge from '../../ui/SeatBadge.svelte';
  import { teamColour, teamName } from '../../ui/teams';
  import { counted, MODES } from './looks';
  import type { Pov } from './pov.svelte';

  let { pov, team, brief = false }: { pov: Pov; team: number; brief?: boolean } = $props();
  const match = $derived(pov.match);
  const score = $derived(pov.score(team));
  const seats = $derived(pov.table.seats.filter((seat) => match?.teams[team]?.includes(seat.id)));
</script>

{#if match && team < match.scores.length}
  {const name = $derived(match.mode === 'TEAMS' ? teamName(team) : MODES[match.mode].title)}
  <div
    class={['plaque', { brief, playing: pov.round?.team === team }]}
    style:--team={teamColour(team)}
    role="group"
    aria-label="{name}: {score}"
  >
    <p>
      <span>{name}</span>{#key score}<b>{score}</b>{/key}
    </p>
    {#if match.goal && !brief}
      <div class="pips">
        {#each { length: match.goal }, pip (pip)}<i class={{ won: pip < score }}></i>{/each}
      </div>
    {/if}
    {#if match.turnsLeft && (pov.opened || pov.stage !== 'SCORED')}
      <small>{match.mode === 'TEAMS' ? 'Tiebreak' : `${counted(match.turnsLeft, 'card')} left`}</small>
    {/if}
    {#if !brief}
      <ul class={{ many: seats.length > 6 }}>
        {#each seats as seat (seat.id)}
          <li class={{ owner: seat.id === pov.round?.owner }}>
            <SeatBadge {seat} away={seat.hasPhone && !seat.online} /><span class="clip">{seat.name}</span>
            {#if pov.queue?.ready.includes(seat.id)}<Check
                size="1.2em"
                color="var(--good)"
                aria-label="Clue written"
              />{/if}
          </li>
        {/each}
      </ul>
    {/if}
  </div>
{/if}

<style>
  .plaque {
    display: grid;
    gap: 0.3em;
    padding: 0.3em 0.6em 0.6em;
    border: 2px solid var(--line);
    border-radius: 0.6em;
    background: linear-gradient(var(--raised), var(--surface));
  }

  .brief {
    display: flex;
    gap: 0.6em;
    align-items: center;
    padding: 0 0.6em;
    white-space: nowrap;
  }

  .playing {
    border-color: var(--team);
  }

  p {
    display: flex;
    gap: 0.5em;
    align-items: center;
    justify-content: space-between;
    color: var(--team);
    font-weight: 800;
    white-space: nowrap;
  }

  b {
    font-size: 2em;
    font-weight: 900;
    line-height: 1.1;
    animation: count 500ms ease-out;
  }

  .brief b {
    font-size: 1.4em;
  }

  .pips {
    display: flex;
    gap: 2px;
  }

  i {
    flex: 1;
    height: 0.35em;
    border-radius: 2px;
    background: #000;
  }

  .won {
    background: var(--team);
  }

  ul {
    display: grid;
    gap: 0.25em;
    margin: 0.3em 0 0;
    padding: 0;
    font-size: max(11px, 0.7em);
  }

  li {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
    color: var(--muted);
  }

  .owner {
    color: var(--ivory);
    font-weight: 800;
  }

  .many {
    display: flex;
    flex-wrap: wrap;
  }

  .many .clip {
    position: absolute;
    opacity: 0;
  }

  @keyframes count {
    from {
      transform: scale(1.7);
    }
  }
</style>
