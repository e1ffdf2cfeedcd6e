import { untrack } from 'svelte';

const PREFIX = 'centerpiece.draft.';

let forgotten = $state(0);

/** For when someone logs off: the next person at this tab gets none of their typing. */
export function forgetDrafts(): void {
  for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  forgotten++;
}

/**
 * Typing that has not been sent yet. It outlasts its form and a reload, and goes with the tab, so that no secret is
 * left on a borrowed device. Assign to `value`: a change inside an object is not noticed.
 */
export class Draft<T> {
  private kept = $state.raw<{ typed: T; since: number }>();

  constructor(
    private readonly key: string,
    private readonly initial: T,
  ) {
    const typed = JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null') as T | null;
    if (typed !== null) this.kept = { typed, since: untrack(() => forgotten) };
  }

  private get typed(): T | undefined {
    return this.kept?.since === forgotten ? this.kept.typed : undefined;
  }

  get value(): T {
    return this.typed ?? this.initial;
  }

  set value(next: T) {
    this.kept = { typed: next, since: untrack(() => forgotten) };
    sessionStorage.setItem(PREFIX + this.key, JSON.stringify(next));
  }

  get isKept(): boolean {
    return this.typed !== undefined;
  }

  /** Call once the daemon has taken it. */
  clear(): void {
    this.kept = undefined;
    sessionStorage.removeItem(PREFIX + this.key);
  }
}
