import type { Action, Occasion, Way } from '../../../protocol/tabletop';
import { has } from './ways';

const OFFERED: [Way, Occasion][] = [
  ['RIDER', 'RIDER'],
  ['GUARD', 'GUARD'],
  ['COUNTERS', 'COUNTER'],
  ['RETORT', 'RETORT'],
];

/** When the box offers it, if it does. */
export const occasionOf = ({ effects }: Action): Occasion | undefined =>
  OFFERED.find(([way]) => has(effects[0], way))?.[1];

/** What the daemon keeps the habit under. One habit covers opportunity attacks with any weapon. */
export const habitName = (kind: Occasion, called = ''): string =>
  kind === 'OPPORTUNITY' ? /* @wc-ignore */ 'Opportunity attack' : called;

/** The others need a roll or a judgement, so the box never takes them unasked. */
export const mayBeAlways = (kind: Occasion): boolean => kind === 'RIDER' || kind === 'GUARD';
