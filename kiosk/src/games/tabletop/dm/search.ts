const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether every word typed is in the text, whatever the case and accents. */
export function matches(text: string, typed: string): boolean {
  return plain(typed)
    .split(/\s+/)
    .every((word) => plain(text).includes(word));
}

/** "Room 2" comes before "Room 10". */
export const byName = new Intl.Collator(undefined, { numeric: true }).compare;
