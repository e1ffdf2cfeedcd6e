/** How many squares a grid-fitting drag spans. */
export const fitting = $state({ squares: 3 });
