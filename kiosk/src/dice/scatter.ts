/** A die is two units across. */
const CELL = 2.6;
const JITTER = 0.5;
/** Cells for each die, so that the gaps break up the rows. */
const ROOM = 1.5;

/** Where dice come to rest, about the middle of a patch of this shape, and the height that shows them all. */
export function scatter(
  count: number,
  aspect: number,
  random: () => number,
): { homes: { x: number; y: number }[]; span: number } {
  const cells = count < 3 ? count : Math.ceil(count * ROOM);
  const rows = Math.max(count < 3 ? 1 : 2, Math.round(Math.sqrt(cells / aspect)));
  const cols = Math.ceil(cells / rows);
  const homes = Array.from({ length: rows * cols }, (_, cell) => ({ cell, luck: random() }))
    .sort((a, b) => a.luck - b.luck)
    .slice(0, count)
    .map(({ cell }) => {
      const row = Math.floor(cell / cols);
      const stagger = rows > 1 ? ((row % 2) - 0.5) * 0.4 : 0;
      return {
        x: ((cell % cols) - (cols - 1) / 2 + stagger) * CELL + (random() - 0.5) * JITTER,
        y: (row - (rows - 1) / 2) * CELL + (random() - 0.5) * JITTER,
      };
    });
  return { homes, span: Math.max(rows * CELL + 0.4, ((cols + 0.4) * CELL) / aspect) };
}
