/** Text as a search compares it: with no case, accents, apostrophes or quotes, which books curl and keyboards do not. */
export function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}'‘’‚ʼ´`"“”„]/gu, '')
    .toLowerCase();
}

/** Whether every word typed is in the text. */
export function matches(text: string, typed: string): boolean {
  const searched = plain(text);
  return plain(typed)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
