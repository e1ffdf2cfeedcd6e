import type { Judged, Rating } from '../../../protocol/tabletop';
import type { Desk } from '../desk/desk.svelte';

export const RATINGS: Record<Rating, string> = { LOW: 'Easy', MODERATE: 'Moderate', HIGH: 'Hard', BEYOND: 'Deadly' };

const COUNTS = /^(secret|room|sheet|place\/desk|token\/desk)\//;

/** How hard the selection and each room are, kept up to date while the calling component is shown. */
export function judging(desk: Desk): { readonly now: Judged | undefined } {
  const { table } = desk;
  let judged = $state.raw<Judged>();
  let changes = $state(0);

  $effect(() => table.view.onChange((keys) => keys.some((key) => COUNTS.test(key)) && changes++));

  $effect(() => {
    const question = { scene: desk.scene?.id, tokens: desk.selection };
    if (!question.scene || !table.up || changes < 0) return;
    let wanted = true;
    table.http.post<Judged>('/api/difficulty', question).then(
      (answer) => wanted && (judged = answer),
      () => wanted && (judged = undefined),
    );
    return () => (wanted = false);
  });

  return {
    get now() {
      return judged;
    },
  };
}
