import BrickWall from '@lucide/svelte/icons/brick-wall';
import ChevronsDown from '@lucide/svelte/icons/chevrons-down';
import Circle from '@lucide/svelte/icons/circle';
import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
import DoorClosed from '@lucide/svelte/icons/door-closed';
import Droplets from '@lucide/svelte/icons/droplets';
import Eraser from '@lucide/svelte/icons/eraser';
import EyeOff from '@lucide/svelte/icons/eye-off';
import Flame from '@lucide/svelte/icons/flame';
import Grid2x2 from '@lucide/svelte/icons/grid-2x2';
import LogIn from '@lucide/svelte/icons/log-in';
import Mountain from '@lucide/svelte/icons/mountain';
import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
import Route from '@lucide/svelte/icons/route';
import Sprout from '@lucide/svelte/icons/sprout';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import type { Component } from 'svelte';
import type { Opening, PropKind } from '../../../protocol/tabletop';
import { PROPS } from './art/props';
import type { Brush } from './edits';

/** With none of the last four, it moves props and the map. */
export interface Tool {
  name: string;
  hint: string;
  key?: string;
  icon?: Component<{ size?: number }>;
  brush?: Brush;
  opening?: Opening['kind'];
  prop?: PropKind;
  entrance?: boolean;
}

const GROUND: Brush['widths'] = [1.2, 2.4, 4.5];
const TAP_A_WALL = 'Tap a wall or a passage. Tap it again to take it out.';

export const ROOM: Tool = {
  name: 'Room',
  key: 'r',
  icon: Square,
  hint: 'Drag from corner to corner. Floors that touch become one.',
  brush: { paint: 'FLOOR', shape: 'box', room: true },
};

export const TOOLS: Tool[] = [
  ROOM,
  {
    name: 'Round',
    key: 'o',
    icon: Circle,
    hint: 'Drag from corner to corner for a round room.',
    brush: { paint: 'ROUND', shape: 'box', room: true },
  },
  {
    name: 'Corridor',
    key: 'c',
    icon: CornerDownRight,
    hint: 'Drag from one room to another. It may turn once.',
    brush: { paint: 'FLOOR', shape: 'line', widths: [1, 2, 3] },
  },
  {
    name: 'Cave',
    key: 'k',
    icon: Mountain,
    hint: 'Draw a tunnel, or scribble a cavern.',
    brush: { paint: 'CAVE', shape: 'free', widths: [1.6, 3, 5.5] },
  },
  {
    name: 'Wall',
    key: 'w',
    icon: BrickWall,
    hint: 'Drag along the grid to divide a floor.',
    brush: { paint: 'WALL', shape: 'line', widths: [0.25, 0.25, 0.25] },
  },
  {
    name: 'Erase',
    key: 'e',
    icon: Eraser,
    hint: 'Drag over squares to clear them of everything.',
    brush: { paint: 'ERASE', shape: 'box' },
  },
  { name: 'Door', key: 'd', icon: DoorClosed, hint: TAP_A_WALL, opening: 'DOOR' },
  { name: 'Secret', key: 's', icon: EyeOff, hint: `${TAP_A_WALL} Players see only wall.`, opening: 'SECRET_DOOR' },
  { name: 'Window', key: 'n', icon: Grid2x2, hint: TAP_A_WALL, opening: 'WINDOW' },
  { name: 'Entrance', key: 'i', icon: LogIn, hint: 'Tap where the party arrives.', entrance: true },
  {
    name: 'Water',
    key: '1',
    icon: Droplets,
    hint: 'Draw a stream or a pool.',
    brush: { paint: 'WATER', shape: 'free', widths: GROUND },
  },
  {
    name: 'Lava',
    key: '2',
    icon: Flame,
    hint: 'Draw a flow of lava.',
    brush: { paint: 'LAVA', shape: 'free', widths: GROUND },
  },
  {
    name: 'Grass',
    key: '3',
    icon: Sprout,
    hint: 'Draw grass or moss.',
    brush: { paint: 'GRASS', shape: 'free', widths: GROUND },
  },
  {
    name: 'Road',
    key: '4',
    icon: Route,
    hint: 'Draw a path or a road.',
    brush: { paint: 'ROAD', shape: 'free', widths: GROUND },
  },
  {
    name: 'Pit',
    key: '5',
    icon: SquareDashed,
    hint: 'Drag from corner to corner for an open pit.',
    brush: { paint: 'PIT', shape: 'box' },
  },
  {
    name: 'Stairs',
    key: '6',
    icon: ChevronsDown,
    hint: 'Drag from the top step to the bottom one.',
    brush: { paint: 'STAIRS', shape: 'box' },
  },
  { name: 'Move', key: 'v', icon: MousePointer2, hint: 'Drag a prop or the map. Tap a prop to turn or remove it.' },
];

export function propTool(prop: PropKind): Tool {
  return { name: PROPS[prop].name, hint: 'Tap to place it, or press and drag to turn it as you do.', prop };
}
