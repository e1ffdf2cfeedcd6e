import type { Page } from './CharacterSheet.svelte';

/** The character sheet that the DM has open. */
export const openSheet = $state<{ at?: { hero: string; page: Page } }>({});
