import Users from '@lucide/svelte/icons/users';
import type { Feature } from '../desk/feature';
import ClaimPrompt from './ClaimPrompt.svelte';
import Party from './Party.svelte';

export default {
  tabs: [{ title: 'Party', icon: Users, page: Party, place: 6 }],
  dialogs: ClaimPrompt,
} satisfies Feature;
