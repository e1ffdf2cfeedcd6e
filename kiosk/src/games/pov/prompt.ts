import type { Played, PovQueueView } from '../../protocol/pov';
import { teamName } from '../../ui/teams';
import { counted } from './looks';
import type { Pov } from './pov.svelte';

/** A headline, and a line that says what to do. */
export type Prompt = [string, string];

export function promptFor(pov: Pov): Prompt {
  const { round, match, owner, table } = pov;
  if (!round || !match) return ['', ''];
  if (round.result && pov.opened) {
    // This is when the clue is argued over, so it stays.
    const [headline, detail] = scored(pov, round.result);
    return [headline, round.clue ? `“${round.clue}” · ${detail}` : detail];
  }
  if (round.stage === 'WRITE' && pov.queue?.writing.length) return writing(pov, pov.queue);
  if (!round.owner) return ['Nobody is seated', 'The game goes on when someone joins.'];

  const name = owner?.name ?? 'The owner';
  const mine = table.me?.seat === round.owner;
  const clue = round.clue ? `“${round.clue}”` : mine ? 'You said your clue' : `${name} said the clue`;
  const asleep = owner?.hasPhone && !owner.online ? 'Their phone is asleep. Wake it, or skip them.' : null;
  const guessers = match.mode === 'TEAMS' ? teamName(round.team) : 'Everyone else';

  switch (round.stage) {
    case 'CHOOSE':
      if (pov.may('CHOOSE'))
        return [mine ? 'Your turn: take a card' : `${name}, take a card`, 'You will give the clue.'];
      return [`${name} is taking a card`, asleep ?? `${guessers} will guess.`];
    case 'CLUE':
      if (round.peeking) return [`${name} is peeking`, 'Everyone else, look away from the table.'];
      if (mine) return ['Find a clue', 'Peek, then name something that sits right on the target.'];
      if (pov.may('PEEK')) return [`${name}, find a clue`, 'The others look away while you peek.'];
      return [`${name} is finding a clue`, asleep ?? `${guessers} will guess.`];
    case 'GUESS':
      if (mine) return [clue, 'Not a word, and keep a straight face.'];
      return [
        clue,
        table.screen === 'player' && pov.may('TURN')
          ? 'Turn the needle to where that belongs.'
          : `${guessers}: turn the needle to it.`,
      ];
    case 'CALL':
      return [clue, `${teamName(1 - round.team)}: which way is the target?`];
    default: {
      const called = round.call && round.cards[0]?.[round.call === 'LEFT' ? 'left' : 'right'];
      const call = called ? `${teamName(1 - round.team)} called “${called}”. ` : '';
      return [clue, round.result ? call : `${call}Slide the lid open by its handle.`];
    }
  }
}

function writing({ table }: Pov, { writing, ready }: PovQueueView): Prompt {
  const names = writing.map((seat) => table.view.get('seat/', seat)?.name).join(', ');
  return [
    ready.includes(table.me?.seat ?? '') ? 'Your clue is in' : 'Everyone, write a clue',
    writing.length > 3 || !ready.length
      ? `${ready.length} of ${ready.length + writing.length} are in from the phones.`
      : `Waiting for ${names}.`,
  ];
}

function scored({ match }: Pov, { points, callPoints, bullseye, team }: Played): Prompt {
  const headline = bullseye ? `Dead centre! ${counted(points, 'point')}` : points ? counted(points, 'point') : 'A miss';
  if (match?.mode === 'TOGETHER') {
    if (bullseye) return [headline, 'That earns another card.'];
    return [headline, match.turnsLeft ? `${counted(match.turnsLeft, 'card')} left.` : 'That was the last card.'];
  }
  if (match?.mode !== 'TEAMS') return [headline, `${counted(match?.scores[0] ?? 0, 'point')} so far.`];
  const other = teamName(1 - team);
  const call = callPoints ? `${other} called it, and gets 1.` : `Nothing for ${other}.`;
  const next = match.decided
    ? ''
    : match.turnsLeft
      ? ' The tiebreak goes on.'
      : match.next === team
        ? ` ${teamName(team)} still trails, and goes again.`
        : '';
  return [`${headline} for ${teamName(team)}`, call + next];
}
