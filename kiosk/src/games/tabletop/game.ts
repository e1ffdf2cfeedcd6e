import Swords from '@lucide/svelte/icons/swords';
import type { Game } from '../registry';
import { ownHero } from './common/party';

export const game: Game = {
  name: 'tabletop',
  title: 'Tabletop',
  icon: Swords,
  table: () => import('./Panel.svelte'),
  player: () => import('./player/Phone.svelte'),
  join: {
    label: 'Login as Character',
    form: () => import('./party/CharacterLogin.svelte'),
    joinedAs: (table) => ownHero(table)?.name,
  },
  prompts: () => import('./party/ClaimPrompt.svelte'),
  projector: () => import('./Projector.svelte'),
  dm: () => import('./dm/Workbench.svelte'),
};
