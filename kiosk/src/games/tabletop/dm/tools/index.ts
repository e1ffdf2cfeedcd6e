import BrickWall from '@lucide/svelte/icons/brick-wall';
import Brush from '@lucide/svelte/icons/brush';
import DoorOpen from '@lucide/svelte/icons/door-open';
import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
import LandPlot from '@lucide/svelte/icons/land-plot';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import MapPin from '@lucide/svelte/icons/map-pin';
import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
import Pencil from '@lucide/svelte/icons/pencil';
import Pentagon from '@lucide/svelte/icons/pentagon';
import Projector from '@lucide/svelte/icons/projector';
import Ruler from '@lucide/svelte/icons/ruler';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import type { Component } from 'svelte';
import type { Board } from '../../board/board';
import type { Tool } from '../../board/parts';
import { drawing } from '../../marks/draw';
import DrawOptions from '../../marks/DrawOptions.svelte';
import { measuring } from '../../marks/measure';
import MeasureOptions from '../../marks/MeasureOptions.svelte';
import { steering } from '../../mat/frame';
import MatOptions from '../../mat/MatOptions.svelte';
import type { Desk } from '../desk.svelte';
import LightOptions from '../light/LightOptions.svelte';
import { lightTool } from '../light/lights.svelte';
import { newPin } from '../notes/pin-tools';
import { stairsTool } from '../travel/stairs-tool.svelte';
import StairsOptions from '../travel/StairsOptions.svelte';
import { roomTool, trapTool } from '../walls/area-tools';
import { wallTool } from '../walls/wall-tool';
import WallOptions from '../walls/WallOptions.svelte';
import { fogBrush, fogPolygon, fogRectangle } from './fog';
import FogOptions from './FogOptions.svelte';
import { fitGrid } from './grid';
import GridOptions from './GridOptions.svelte';
import { select, selectMany } from './select';

interface DmTool {
  id: string;
  label: string;
  key: string;
  icon: Component<{ size?: number }>;
  hint?: string;
  make(board: Board, desk: Desk): Tool;
  /** Shown over the map while the tool is in hand. */
  options?: Component;
  /** The rail has a rule above it. */
  startsGroup?: boolean;
  /** Its button is elsewhere. */
  offRail?: boolean;
}

/** The rail, from the top. */
export const DM_TOOLS: DmTool[] = [
  { id: 'select', label: 'Select and move', key: 'v', icon: MousePointer2, make: select },
  {
    id: 'many',
    label: 'Select many',
    key: 'm',
    icon: SquareDashed,
    make: selectMany,
    hint: 'Drag a box round tokens, then drag any of them.',
  },
  {
    id: 'measure',
    startsGroup: true,
    label: 'Ruler and templates',
    key: 'a',
    icon: Ruler,
    make: measuring,
    options: MeasureOptions,
    hint: 'Drag on the map. Players see nothing that starts out of their view.',
  },
  {
    id: 'draw',
    label: 'Draw',
    key: 'd',
    icon: Pencil,
    make: drawing,
    options: DrawOptions,
    hint: 'Players see only the parts that are out of the fog.',
  },
  {
    id: 'brush',
    startsGroup: true,
    label: 'Fog brush',
    key: 'b',
    icon: Brush,
    make: fogBrush,
    options: FogOptions,
    hint: 'Drag over squares.',
  },
  {
    id: 'rectangle',
    label: 'Fog rectangle',
    key: 'r',
    icon: Square,
    make: fogRectangle,
    options: FogOptions,
    hint: 'Drag from corner to corner.',
  },
  {
    id: 'polygon',
    label: 'Fog polygon',
    key: 'p',
    icon: Pentagon,
    make: fogPolygon,
    options: FogOptions,
    hint: 'Click each corner, then the first one again.',
  },
  {
    id: 'walls',
    startsGroup: true,
    label: 'Walls and doors',
    key: 'w',
    icon: BrickWall,
    make: wallTool,
    options: WallOptions,
  },
  { id: 'lights', label: 'Lights', key: 'l', icon: Lightbulb, make: lightTool, options: LightOptions },
  {
    id: 'rooms',
    label: 'Rooms',
    key: 'o',
    icon: LandPlot,
    make: roomTool,
    hint: 'Drag a rectangle, or click each corner and the first again. Click a room for its notes.',
  },
  {
    id: 'traps',
    label: 'Traps',
    key: 'x',
    icon: TriangleAlert,
    make: trapTool,
    hint: 'Click a square, or drag over several. Click a trap to change it.',
  },
  {
    id: 'pin',
    offRail: true,
    label: 'Pin',
    key: 'i',
    icon: MapPin,
    make: newPin,
    hint: 'Click the map to put a pin there.',
  },
  { id: 'stairs', label: 'Stairs and entrance', key: 's', icon: DoorOpen, make: stairsTool, options: StairsOptions },
  {
    id: 'grid',
    label: 'Grid',
    key: 'g',
    icon: Grid3x3,
    make: fitGrid,
    options: GridOptions,
  },
  {
    id: 'projector',
    startsGroup: true,
    label: 'Projector',
    key: 'j',
    icon: Projector,
    make: steering,
    options: MatOptions,
    hint: 'Drag to move its frame by whole squares, at true scale.',
  },
];
