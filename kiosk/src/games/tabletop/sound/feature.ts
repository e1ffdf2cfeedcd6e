import Music from '@lucide/svelte/icons/music';
import type { Feature } from '../desk/feature';
import Loudspeaker from './Loudspeaker.svelte';
import SoundBoard from './SoundBoard.svelte';

export default {
  tabs: [{ title: 'Sound', icon: Music, page: SoundBoard, place: 5 }],
  dialogs: Loudspeaker,
} satisfies Feature;
