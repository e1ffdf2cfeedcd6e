import Projector from '@lucide/svelte/icons/projector';
import type { Feature } from '../desk/feature';
import { steering, projectorFrame } from './frame';
import MatOptions from './MatOptions.svelte';

export default {
  tools: [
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
  ],
  layers: [projectorFrame],
} satisfies Feature;
