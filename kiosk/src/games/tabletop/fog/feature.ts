import Brush from '@lucide/svelte/icons/brush';
import Pentagon from '@lucide/svelte/icons/pentagon';
import Square from '@lucide/svelte/icons/square';
import type { Feature } from '../desk/feature';
import FogOptions from './FogOptions.svelte';
import { fogBrush, fogRectangle, fogPolygon } from './tools';

export default {
  tools: [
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
  ],
} satisfies Feature;
