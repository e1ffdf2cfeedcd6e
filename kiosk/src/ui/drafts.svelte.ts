const PREFIX = 'centerpiece.draft.';

/**
 * Typing that has not been sent yet. It outlasts its form and a reload, and goes with the tab, so that no secret is
 * left on a borrowed device. Assign to `value`: a change inside an object is not noticed.
 */
export class Draft<T> {
  private typed = $state.raw<T>();

  constructor(
    private readonly key: string,
    private readonly initial: T,
  ) {
    this.typed = (JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null') as T | null) ?? undefined;
  }

  get value(): T {
    return this.typed ?? this.initial;
  }

  set value(next: T) {
    this.typed = next;
    sessionStorage.setItem(PREFIX + this.key, JSON.stringify(next));
  }

  get isKept(): boolean {
    return this.typed !== undefined;
  }

  /** Call once the daemon has taken it. */
  clear(): void {
    this.typed = undefined;
    sessionStorage.removeItem(PREFIX + this.key);
  }
}
