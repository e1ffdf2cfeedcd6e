import MapPin from '@lucide/svelte/icons/map-pin';
import type { Feature } from '../desk/feature';
import { newPin } from './pin-tools';

export default {
  tools: [
    {
      id: 'pin',
      offRail: true,
      label: 'Pin',
      key: 'i',
      icon: MapPin,
      make: newPin,
      hint: 'Click the map to put a pin there.',
    },
  ],
} satisfies Feature;
