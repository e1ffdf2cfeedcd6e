import BrickWall from '@lucide/svelte/icons/brick-wall';
import type { Feature } from '../desk/feature';
import { plan } from './outlines';
import { wallTool } from './wall-tool';
import WallOptions from './WallOptions.svelte';

export default {
  tools: [
    {
      id: 'walls',
      startsGroup: true,
      label: 'Walls and doors',
      key: 'w',
      icon: BrickWall,
      make: wallTool,
      options: WallOptions,
    },
  ],
  layers: [plan],
} satisfies Feature;
