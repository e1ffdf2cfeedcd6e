/** What the builder is open on: a built scene, a One Page Dungeon file, or neither for a new plan. */
export const building = $state<{ on?: { scene?: string; file?: File } }>({});
