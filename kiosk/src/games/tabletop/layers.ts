import { flames } from './light/flames';
import { shade } from './light/shade';
import { doors } from './wall/doors';
import { gaps } from './plan/gaps';
import { traps } from './trap/traps';
import { drawings } from './mark/drawings';
import { rulersAndPings } from './mark/pointing';
import { templates } from './mark/templates';
import type { Board } from './board/board';
import type { Layer } from './board/parts';
import { attacks } from './combat/attacks';
import { fog } from './fog/layer';
import { grid } from './scene/grid';
import { hpChanges } from './token/hp-changes';
import { picture } from './scene/picture';
import { tokens } from './token/tokens';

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
