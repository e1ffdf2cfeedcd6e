import Pencil from '@lucide/svelte/icons/pencil';
import Ruler from '@lucide/svelte/icons/ruler';
import type { Feature } from '../desk/feature';
import { drawing } from './draw';
import DrawOptions from './DrawOptions.svelte';
import { measuring } from './measure';
import MeasureOptions from './MeasureOptions.svelte';

export default {
  tools: [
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
  ],
} satisfies Feature;
