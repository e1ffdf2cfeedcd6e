import { flames } from '../light/flames';
import { shade } from '../light/shade';
import { doors } from '../walls/doors';
import { gaps } from '../walls/gaps';
import { traps } from '../walls/traps';
import { drawings } from '../marks/drawings';
import { rulersAndPings } from '../marks/pointing';
import { templates } from '../marks/templates';
import type { Board } from '../board/board';
import type { Layer } from '../board/parts';
import { attacks } from './attacks';
import { fog } from './fog';
import { grid } from './grid';
import { hpChanges } from './hp-changes';
import { picture } from './picture';
import { tokens } from './tokens';

/** From the bottom up. Elements always lie over the canvas. */
export const LAYERS: ((board: Board) => Layer)[] = [
  picture,
  gaps,
  grid,
  drawings,
  traps,
  shade,
  fog,
  flames,
  templates,
  doors,
  tokens,
  attacks,
  hpChanges,
  rulersAndPings,
];
