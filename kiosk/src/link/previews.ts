const INTERVAL_MS = 50;

/** Sends the latest value of each moving thing at about 20 Hz: the first at once, and the last without fail. */
export class Previews<T> {
  private readonly waiting = new Map<string, T | null>();

  constructor(private readonly send: (value: T) => void) {}

  offer(thing: string, value: T): void {
    if (this.waiting.has(thing)) {
      this.waiting.set(thing, value);
      return;
    }
    this.send(value);
    this.waiting.set(thing, null);
    setTimeout(() => {
      const latest = this.waiting.get(thing);
      this.waiting.delete(thing);
      if (latest != null) this.offer(thing, latest);
    }, INTERVAL_MS);
  }

  /** Call before the command that ends a drag, so that no preview follows it. */
  cancel(thing: string): void {
    if (this.waiting.has(thing)) this.waiting.set(thing, null);
  }
}
