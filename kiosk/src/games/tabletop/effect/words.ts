import { ABILITIES } from '../../../protocol/lists';
import type { Ability, Circumstance, Does, Modifier, Stat, Time, Trait, Trigger } from '../../../protocol/tabletop';
import { describeDamage, plus, titleOf } from '../action/words';

const STATS: Record<Stat, string> = {
  ATTACK: 'attacks',
  ATTACKED: 'attacks against it',
  SAVE: 'saves',
  CHECK: 'checks',
  DEATH_SAVE: 'death saves',
  AC: 'AC',
  DAMAGE: 'damage dealt',
  DAMAGE_TAKEN: 'damage taken',
  HEALING: 'healing',
  MOVING: 'movement',
  ACTING: 'actions',
  REACTING: 'reactions',
  INITIATIVE: 'initiative',
  SPEED: 'speed',
  MAX_HP: 'maximum hit points',
  TEMPORARY_HP: 'gaining temporary hit points',
  OPPORTUNITY: 'opportunity attacks',
  PROVOKING: 'opportunity attacks against it',
};

const CIRCUMSTANCES: Record<Exclude<Circumstance, Ability>, string> = {
  STEALTH: 'for Stealth',
  CONCENTRATION: 'to keep concentrating',
  HURT: 'after damage',
  MAGIC: 'with magic',
  MELEE: 'in melee',
  WEAPON: 'with a weapon',
  MISSILE: 'by Magic Missile',
  UNROLLED: 'with no attack roll',
  WITH_ADVANTAGE: 'with advantage',
  FIRST_ROUND: 'in the first round',
  BLOODIED: 'while bloodied',
  INCAPACITATED: 'while incapacitated',
  ADJACENT: 'within 5 feet',
  WITHIN_15_FEET: 'within 15 feet',
  SOURCE: 'with whoever gave it',
  ALLY_BESIDE: 'with an ally beside the foe',
  FIGHTING: 'in a fight',
  OTHER_BLOODIED: 'against the bloodied',
  OTHER_WOUNDED: 'against the wounded',
  HELD: 'against one that it holds',
  SENSES: 'against blindsight or truesight',
  OVER_SMALL: 'against Medium or larger',
  OVER_MEDIUM: 'against Large or larger',
  OVER_LARGE: 'against Huge or larger',
  OVER_HUGE: 'against Gargantuan',
  BLINDED: 'against the blinded',
  TRANSFORMING: 'against a change of form',
  ABERRATION: 'against aberrations',
  UNDEAD: 'against undead',
  FIEND: 'against fiends',
  CONSTRUCT: 'against constructs',
  PLANT: 'against plants',
  OTHERWORLDLY: 'against the otherworldly',
  NOT_HUMANOID: 'against non-humanoids',
  NOT_BEAST: 'against non-beasts',
  UNCHARMABLE: 'against those immune to charm',
  SLEEPLESS: 'against those immune to exhaustion',
};

const TIMES: Record<Time, string> = {
  TURN_START: 'as its turn starts',
  TURN_END: 'as its turn ends',
  SOURCE_STARTS: 'as its source’s turn starts',
  DAMAGED: 'when it takes damage',
  DAMAGED_BY_SOURCES_SIDE: 'when the caster or an ally damages it',
  SOURCE_DIES: 'when its source dies',
  HARMS: 'when it deals damage',
  ATTACKS: 'when it attacks',
  ATTACKED: 'when it is attacked',
  CASTS: 'when it casts a spell',
  DROPS: 'when it would drop to 0',
  STRUCK: 'when it is hit from within 5 feet',
  HIT_IN_MELEE: 'when it is hit in melee',
  ENDS: 'when this ends',
};

const isAbility = (one: Circumstance): one is Ability => ABILITIES.includes(one as Ability);
const circumstance = (one: Circumstance): string => (isAbility(one) ? `using ${one}` : CIRCUMSTANCES[one]);
const listed = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

function change({ on, op, amount, type, condition, when }: Modifier): string {
  const ability = when.filter(isAbility).join(' ');
  const what = `${ability} ${listed(on.map((stat) => STATS[stat]))}`.trim();
  const harm = condition ? titleOf(condition) : type ? `${type.toLowerCase()} damage` : 'all damage';
  return {
    ADD: `${plus(amount)}${type ? ` ${type.toLowerCase()}` : ''} to ${what}`,
    ADVANTAGE: `advantage on ${what}`,
    DISADVANTAGE: `disadvantage on ${what}`,
    FORBID: on.includes('SAVE') || on.includes('CHECK') ? `fails ${what}` : `no ${what}`,
    CRITICAL: `${what} that hit are critical`,
    RESIST: `resists ${harm}`,
    IMMUNE: `immune to ${harm}`,
    AT_LEAST: `${what} at least ${amount}`,
    ARMOUR: `AC at least ${amount} + DEX`,
    INSTEAD: `${what} is ${amount}`,
    HALVE: `${what} halved`,
    DOUBLE: `${what} doubled`,
    EVADE: `${what} for half take none, or half on a failure`,
    ABSORB: `healed by ${harm}`,
    DECOYS: `${amount} doubles may take a hit in its place`,
    LEFT_TO_DM: `the DM rules on ${what}`,
  }[op];
}

function describeModifier(modifier: Modifier): string {
  const when = modifier.when.filter((one) => !isAbility(one)).map(circumstance);
  const unless = modifier.unless.map(circumstance).join(' or ');
  return [change(modifier), ...when].join(' ') + (unless && `, but not ${unless}`);
}

function describeTrigger({ at, does, damage, stoppedBy }: Trigger): string {
  const amount = damage ? describeDamage(damage) : '';
  const deeds: Record<Does, string> = {
    END: 'ends',
    WAKE: 'wakes',
    SAVE: 'saves again',
    LAST_SAVE: 'saves once more',
    DAMAGE: at === 'STRUCK' || at === 'HIT_IN_MELEE' ? `deals ${amount} damage back` : `takes ${amount} damage`,
    HEAL: `regains ${amount} hit points`,
    TEMPORARY_HP: `gains ${amount} temporary hit points`,
    STAY_UP: 'stays at 1 hit point',
    SAVE_TO_STAY_UP: 'saves to stay at 1 hit point',
    STAY_ALIVE: 'does not die at once',
    WORSEN: 'loses a turn',
  };
  const stopped = stoppedBy.length ? `, but not after ${stoppedBy.join(' or ').toLowerCase()} damage` : '';
  return `${deeds[does]} ${TIMES[at]}${stopped}`;
}

/** What it does, such as "+1d4 to attacks and saves." It is empty for one that is only a name. */
export function describeTrait({ modifiers, triggers, auraFeet }: Trait): string {
  return [
    ...modifiers.map(describeModifier),
    ...triggers.map(describeTrigger),
    ...(auraFeet ? [`allies within ${auraFeet} feet share it`] : []),
  ]
    .map((said) => `${said.charAt(0).toUpperCase()}${said.slice(1)}.`)
    .join(' ');
}

/** Outside a fight, where `round` is 0, time stands still in round 1. */
export function timeLeft(lastRound: number, round: number): string {
  const rounds = lastRound - Math.max(1, round);
  if (rounds < 1) return 'ends this round';
  if (rounds < 20) return rounds === 1 ? '1 round left' : `${rounds} rounds left`;
  if (rounds < 1200) return `${Math.round(rounds / 10)} minutes left`;
  return rounds < 28_800 ? `${Math.round(rounds / 600)} hours left` : `${Math.round(rounds / 14_400)} days left`;
}
