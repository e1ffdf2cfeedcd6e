import LandPlot from '@lucide/svelte/icons/land-plot';
import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
import type { Feature } from '../desk/feature';
import { roomTool, trapTool } from './area-tools';
import Forms from './Forms.svelte';
import Rooms from './Rooms.svelte';

export default {
  tools: [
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
  ],
  tabs: [{ title: 'Rooms', icon: LandPlot, page: Rooms, place: 2 }],
  dialogs: Forms,
} satisfies Feature;
