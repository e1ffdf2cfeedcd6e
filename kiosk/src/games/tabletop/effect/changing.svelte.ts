/** The tokens that the DM is adding an effect to, or the one whose form is being picked. */
export const changing = $state<{ effectOn?: string[]; formOf?: string }>({});
