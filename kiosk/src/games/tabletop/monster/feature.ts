import Ghost from '@lucide/svelte/icons/ghost';
import Swords from '@lucide/svelte/icons/swords';
import type { Feature } from '../desk/feature';
import Creature from './Creature.svelte';
import Monsters from './Monsters.svelte';

export default {
  tabs: [
    { title: 'Tokens', icon: Ghost, page: Monsters, place: 3 },
    { title: 'Creature', icon: Swords, page: Creature, place: 7 },
  ],
} satisfies Feature;
