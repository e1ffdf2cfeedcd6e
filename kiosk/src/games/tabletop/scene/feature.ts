import Grid3x3 from '@lucide/svelte/icons/grid-3x3';
import Map from '@lucide/svelte/icons/map';
import type { Feature } from '../desk/feature';
import { fitGrid } from './grid-tool';
import GridOptions from './GridOptions.svelte';
import Scenes from './Scenes.svelte';

export default {
  tools: [
    {
      id: 'grid',
      label: 'Grid',
      key: 'g',
      icon: Grid3x3,
      make: fitGrid,
      options: GridOptions,
    },
  ],
  tabs: [{ title: 'Scenes', icon: Map, page: Scenes, place: 1 }],
} satisfies Feature;
