/** Who a save or check is being asked of. */
export const asking = $state<{ of?: { tokens: string[]; template?: string } }>({});
