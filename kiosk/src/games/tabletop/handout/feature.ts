import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { Feature } from '../desk/feature';
import Handouts from './Handouts.svelte';

export default {
  tabs: [{ title: 'Send', icon: ScrollText, page: Handouts, place: 4 }],
} satisfies Feature;
