import { SvelteSet } from 'svelte/reactivity';

/** The sheets that are open, the topmost last. The browser makes everything outside that one inert. */
export const openSheets = new SvelteSet<HTMLDialogElement>();
