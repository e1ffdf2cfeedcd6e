/** Past ten seats the colours repeat, and the initial tells them apart. */
export function seatColour(number: number): string {
  return `var(--seat-${((number - 1) % 10) + 1})`;
}

export function initial(name: string): string {
  return ([...name][0] ?? '').toUpperCase();
}
