import MousePointer2 from '@lucide/svelte/icons/mouse-pointer-2';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import type { Feature } from '../desk/feature';
import Dialogs from './Dialogs.svelte';
import { select, selectMany } from './select';

export default {
  tools: [
    { id: 'select', label: 'Select and move', key: 'v', icon: MousePointer2, make: select },
    {
      id: 'many',
      label: 'Select many',
      key: 'm',
      icon: SquareDashed,
      make: selectMany,
      hint: 'Drag a box round tokens, then drag any of them.',
    },
  ],
  dialogs: Dialogs,
} satisfies Feature;
