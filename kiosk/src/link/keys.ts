/** `crypto.randomUUID` does not exist on plain HTTP. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Each screen keeps its own key, so a player tab in the DM's browser never shows the DM's. */
type Holder = 'table' | 'dm' | 'phone';

export function keepKey(holder: Holder, key: string): string {
  localStorage.setItem(`centerpiece.key.${holder}`, key);
  return key;
}

/** The kept key, or a new one that means nothing until the daemon gives it a seat or lets it in. */
export function keyOf(holder: Holder): string {
  return localStorage.getItem(`centerpiece.key.${holder}`) ?? keepKey(holder, randomKey());
}

/** The key in the link that opened this page, if there is one. */
export function keyInLink(): string | null {
  // Pasting a link over the same page changes only the fragment, which loads nothing.
  addEventListener('hashchange', () => location.reload());
  return new URLSearchParams(location.hash.slice(1)).get('key');
}
