export function seatColour(number: number): string {
  return `var(--seat-${number})`;
}

export function initial(name: string): string {
  return ([...name][0] ?? '').toUpperCase();
}
