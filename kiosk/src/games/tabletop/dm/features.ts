import action from '../action/feature';
import effect from '../effect/feature';
import fog from '../fog/feature';
import handout from '../handout/feature';
import light from '../light/feature';
import loot from '../loot/feature';
import mark from '../mark/feature';
import mat from '../mat/feature';
import monster from '../monster/feature';
import note from '../note/feature';
import party from '../party/feature';
import plan from '../plan/feature';
import roll from '../roll/feature';
import room from '../room/feature';
import scene from '../scene/feature';
import sheet from '../sheet/feature';
import sound from '../sound/feature';
import token from '../token/feature';
import travel from '../travel/feature';
import wall from '../wall/feature';
import type { Feature } from '../desk/feature';

/** In the order of their tools on the rail. */
const FEATURES: Feature[] = [
  token,
  mark,
  fog,
  wall,
  light,
  room,
  note,
  travel,
  scene,
  mat,
  monster,
  handout,
  action,
  effect,
  sheet,
  plan,
  roll,
  party,
  sound,
  loot,
];

export const DM_TOOLS = FEATURES.flatMap(({ tools }) => tools ?? []);
export const DM_TABS = FEATURES.flatMap(({ tabs }) => tabs ?? []).sort((a, b) => a.place - b.place);
export const DM_LAYERS = FEATURES.flatMap(({ layers }) => layers ?? []);
export const DM_HOLDINGS = FEATURES.flatMap(({ holdings }) => holdings ?? []);
export const DM_DIALOGS = FEATURES.flatMap(({ dialogs }) => dialogs ?? []);
