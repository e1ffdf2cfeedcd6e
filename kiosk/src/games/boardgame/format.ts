/** As a clock shows it: 0:07, 12:30 or 1:02:03. */
export function clockText(seconds: number): string {
  const whole = Math.abs(seconds);
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  const front = whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${two(whole / 60)}`;
  return `${seconds < 0 ? '−' : ''}${front}:${two(whole)}`;
}

export function timeTaken(ms: number): string {
  return clockText(Math.floor(ms / 1000));
}

/** A secret is a question mark. */
export function pointsText(points: number | null | undefined): string {
  return points == null ? '?' : String(points).replace('-', '−');
}

/** This browser's own date. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
