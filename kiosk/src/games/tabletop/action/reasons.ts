import { worded } from '../../../link/words';
import type { Op, ResultRow, ResultView, Term } from '../../../protocol/tabletop';
import { plus } from './words';

const OUTCOMES: Partial<Record<Op, string>> = {
  ADVANTAGE: 'advantage',
  DISADVANTAGE: 'disadvantage',
  CRITICAL: 'a hit is critical',
  RESIST: 'resists',
  IMMUNE: 'unaffected',
  HALVE: 'halved',
  DOUBLE: 'doubled',
  EVADE: 'evades',
  ABSORB: 'absorbs',
  DECOYS: 'decoys',
};

/** What goes before the names of the terms that share it. */
function lead({ on, op, amount, type }: Term, ac: number): string {
  if (on === 'AC') return `AC ${ac}:`;
  if (op === 'FORBID') return on === 'SAVE' || on === 'CHECK' ? 'cannot pass:' : 'blocked:';
  if (op === 'INSTEAD') return `${amount} instead:`;
  if (op === 'AT_LEAST') return `at least ${amount}:`;
  if (op !== 'ADD') return `${OUTCOMES[op] ?? 'changed'}:`;
  return on === 'DAMAGE' || on === 'DAMAGE_TAKEN'
    ? `${plus(amount)} ${type?.toLowerCase() ?? 'damage'}:`
    : plus(amount);
}

/** Why a target's row is as it is, such as "advantage: Pack Tactics" and "+1d4 Bless". */
export function reasonsOf({ target, ac }: Pick<ResultRow, 'target' | 'ac'>): string[] {
  const terms = target.reasons?.terms.filter(({ op }) => op !== 'LEFT_TO_DM') ?? [];
  const groups = new Map<string, { said: string; names: Set<string> }>();
  terms.forEach((term, i) => {
    const said = lead(term, ac);
    // Two bonuses of one size are still two.
    const key = term.op === 'ADD' && term.on !== 'AC' ? String(i) : said;
    groups.set(key, { said, names: (groups.get(key)?.names ?? new Set<string>()).add(worded(term.name)) });
  });
  const chosen = target.mode !== 'NORMAL' && !terms.some(({ op }) => op === target.mode);
  return [
    ...(chosen ? [target.mode.toLowerCase()] : []),
    ...[...groups.values()].map(({ said, names }) => `${said} ${[...names].join(', ')}`),
    ...(target.reasons?.shrugs ? ['takes only the damage'] : []),
  ];
}

/** The traits that may bear on it, and that the box did not apply. */
export function remindersOf({ target }: Pick<ResultRow, 'target'>): string[] {
  const terms = target.reasons?.terms.filter(({ op }) => op === 'LEFT_TO_DM') ?? [];
  return [...new Set(terms.map(({ name }) => worded(name)))];
}

/** A card's title, and a line for the kinds that need explaining. */
export function headingOf({ purpose, by, name, dc, rows, offers }: ResultView): { title: string; about?: string } {
  const title = by ? `${by}: ${name}` : name;
  switch (purpose) {
    case 'KEEP_CONCENTRATING':
      return { title: `Concentration on ${name}` };
    case 'SHAKE_OFF':
      return { title: `${rows[0]?.label ?? ''} tries to end ${name}`, about: 'A success ends it.' };
    case 'COUNTER':
      return { title, about: 'If the caster fails, its spell is lost. Apply this before the spell.' };
    case 'TRIGGERED':
      return { title, about: 'It acts by itself.' };
    case 'RECHARGE':
      return { title, about: dc < 6 ? `It recharges on ${dc}–6.` : 'It recharges on a 6.' };
    case 'OPENING':
      return {
        title: offers[0]?.kind === 'OPPORTUNITY' ? `${by ?? ''} moves out of reach` : `After ${by ?? ''}’s ${name}`,
      };
    default:
      return { title };
  }
}
