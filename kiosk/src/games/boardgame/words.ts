import { ordinal } from '../../ui/ordinal';
import { pointsText } from './format';
import type { Match } from './match.svelte';

/** A headline, and a line under it. */
export type Words = [string, string];

function naming(names: string[], one: string, several: string): string {
  // A number stays on the line of its "Player".
  return names.length === 1
    ? `${names[0]?.replace(/ (\d+)$/, '\u00a0$1')} ${one}`
    : names.length === 2
      ? `${names.join(' and ')} ${several}`
      : `${names.length} ${several}`;
}

export function scoreWords(match: Match): Words {
  if (match.view?.secret) return ['Secret scores', 'They are revealed at the end.'];
  const goal = match.setup?.goal == null ? '' : `Goal: ${pointsText(match.setup.goal)}`;
  const reached = match.sides(match.players.filter((player) => match.score(player)?.reached).map(({ id }) => id));
  if (reached.length && match.setup?.goal != null) {
    const points = pointsText(match.setup.goal);
    return match.setup.goal < match.setup.start
      ? [naming(reached, `is down to ${points}`, `are down to ${points}`), '']
      : [naming(reached, `has reached ${points}`, `have reached ${points}`), ''];
  }
  const first = match.players.filter((player) => match.score(player)?.place === 1);
  const detail = goal || (match.setup?.lowestWins ? 'Lowest wins' : 'Highest wins');
  if (first.length === match.players.length) return [match.view?.name || 'All level', detail];
  return [naming(match.sides(first.map(({ id }) => id)), 'leads', 'lead'), detail];
}

export function endWords(match: Match): Words {
  const [best] = match.end?.finishes ?? [];
  if (!match.end || !best) return ['Who has won?', 'Last place comes first.'];
  const level = match.end.finishes.filter(({ place }) => place === best.place);
  const names = match.sides(level.map(({ player }) => player));
  const points = `with ${pointsText(best.score)}`;
  if (match.end.hidden) return [naming(names, `is ${ordinal(best.place)}`, `are ${ordinal(best.place)}`), points];
  const wonTie = match.end.finishes.some(({ place, score }) => place > best.place && score === best.score);
  if (wonTie) return [naming(names, 'wins', 'win'), 'on the tie-break'];
  return level.length === match.players.length && names.length > 1
    ? ['A draw', points]
    : [naming(names, 'wins', 'win'), points];
}
