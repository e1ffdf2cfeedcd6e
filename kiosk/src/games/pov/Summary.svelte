<!-- The end of a game: who won, and each round's card, clue, target and guess. -->
<script lang="ts">
  import type { PovEndView, PovMatchView } from '../../protocol/pov';
  import { teamColour, teamName } from '../../ui/teams';
  import Card from './Card.svelte';
  import { degreesOf, point, sector } from './dial/geometry';
  import { counted } from './looks';

  let { end, match }: { end: PovEndView; match: PovMatchView } = $props();
  const [headline, detail] = $derived.by(() => {
    if (!end.rounds.length) return ['Called off', 'No round was played.'];
    const total = counted(match.scores[0] ?? 0, 'point');
    if (match.mode === 'TOGETHER')
      return [
        end.winner === null ? `${total} of ${match.goal}` : `You win, with ${total}`,
        end.verdict ?? 'The game was ended early.',
      ];
    if (match.mode === 'EVERYONE' && end.verdict)
      return [`${total} in ${counted(end.rounds.length, 'round')}`, end.verdict];
    if (match.mode !== 'TEAMS') return [total, `in ${counted(end.rounds.length, 'round')}`];
    return [
      end.winner === null ? 'A draw' : `${teamName(end.winner)} wins`,
      [...match.scores].sort((a, b) => b - a).join(' to '),
    ];
  });
</script>

<div class="summary">
  <header>
    <h2 style:color={teamColour(end.winner ?? 0)}>{headline}</h2>
    <p>{detail}</p>
    {#each end.before as points, team (team)}
      {#if points && end.rounds.length}
        <small class="muted">
          {match.mode === 'TEAMS' ? teamName(team) : 'You'} began with {counted(points, 'point')}.
        </small>
      {/if}
    {/each}
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ol
    aria-label="Rounds"
    tabindex="0"
    style:--rounds={end.rounds.length}
    class={{ many: end.rounds.length > 12, most: end.rounds.length > 24 }}
  >
    {#each end.rounds as round, index (index)}
      <li style:--team={teamColour(round.team)}>
        <svg viewBox="-52 -52 104 58" role="img" aria-label="Target {round.target}, guess {round.guess}">
          <path d={sector(-90, 90, 50)} fill="#f8f0dc" />
          <path
            d={sector(degreesOf(round.target - 1.5), degreesOf(round.target + 1.5), 50)}
            fill="#f7b928"
            stroke="#1c6b58"
            stroke-width="1.5"
          />
          <path d="M0 0L{point(degreesOf(round.guess), 50)}" stroke="#e0301e" stroke-width="3" />
          <circle r="5" fill="#e0301e" />
        </svg>
        <p>
          <span class="muted">{round.owner}{match.mode === 'TEAMS' ? `, ${teamName(round.team)}` : ''}:</span>
          {round.clue ? `“${round.clue}”` : 'said aloud'}
          {#if round.call}
            <small style:color={teamColour(1 - round.team)}>
              {teamName(1 - round.team)} called the {round.call === 'LEFT' ? 'left' : 'right'} end: +{round.callPoints}
            </small>
          {/if}
        </p>
        <b>+{round.points}</b>
        <div><Card card={round.card} /></div>
      </li>
    {/each}
  </ol>
</div>

<style>
  .summary {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    justify-content: center;
    height: 100%;
    min-height: 0;
  }

  header {
    text-align: center;
  }

  h2 {
    font-size: 2.3em;
  }

  header p {
    font-size: 1.2em;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16.5em), 1fr));
    gap: 0.6em;
    width: min(100%, var(--rounds) * 24em);
    margin: 0 auto;
    padding: 0;
    overflow: auto;
    font-size: max(13px, 0.75em);
    touch-action: pan-y;
  }

  .many {
    font-size: max(13px, 0.58em);
  }

  .most {
    font-size: max(13px, 0.45em);
  }

  li {
    display: grid;
    grid-template: auto 1fr / 4.6em 1fr auto;
    gap: 0.4em 0.6em;
    align-items: center;
    padding: 0.5em;
    border-left: 0.25em solid var(--team);
    border-radius: 0.6em;
    background: var(--raised);
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  li small {
    display: block;
    margin-top: 0.2em;
    font-size: max(12px, 0.9em);
  }

  b {
    color: var(--team);
    font-size: 1.5em;
  }

  li div {
    display: grid;
    grid-column: 1 / -1;
    height: 100%;
    min-height: 2.2em;
  }
</style>
