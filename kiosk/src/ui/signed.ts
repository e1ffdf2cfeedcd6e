export function signed(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}
