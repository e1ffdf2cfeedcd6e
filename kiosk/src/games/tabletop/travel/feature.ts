import DoorOpen from '@lucide/svelte/icons/door-open';
import type { Feature } from '../desk/feature';
import { stairsTool } from './stairs-tool.svelte';
import StairsOptions from './StairsOptions.svelte';
import { ways } from './ways';

export default {
  tools: [
    { id: 'stairs', label: 'Stairs and entrance', key: 's', icon: DoorOpen, make: stairsTool, options: StairsOptions },
  ],
  layers: [ways],
} satisfies Feature;
