import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export async function centre(target: Locator): Promise<Point> {
  await target.waitFor();
  const box = await target.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Lands and lifts without waiting between the two, so that a slow machine does not make a hold of it. */
export function tapAt(session: CDPSession, at: Point, timestamp: number) {
  return Promise.all([
    session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at], timestamp }),
    session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.04 }),
  ]);
}

/** Real simultaneous touches, through the browser's own input pipeline. */
export class Fingers {
  private held = new Map<number, Point>();

  private constructor(
    private page: Page,
    private session: CDPSession,
  ) {}

  static async on(page: Page) {
    return new Fingers(page, await page.context().newCDPSession(page));
  }

  down(id: number, at: Point) {
    return this.dispatch('touchStart', this.held.set(id, at));
  }

  move(id: number, to: Point) {
    return this.dispatch('touchMove', this.held.set(id, to));
  }

  /** A touchEnd lists only the fingers that lift. */
  async up(id: number) {
    await this.dispatch('touchEnd', new Map([[id, this.held.get(id)]]));
    this.held.delete(id);
  }

  /** Lifts and lands again without waiting between the two, so that a slow machine adds no pause. */
  slip(id: number, to: Point) {
    const lift = this.dispatch('touchEnd', new Map([[id, this.held.get(id)]]));
    return Promise.all([lift, this.down(id, to)]);
  }

  cancelAll() {
    this.held.clear();
    return this.dispatch('touchCancel', this.held);
  }

  async upAll() {
    for (const id of [...this.held.keys()]) await this.up(id);
  }

  async slide(id: number, to: Point, steps = 6) {
    const from = this.held.get(id);
    for (let step = 1; step <= steps; step++) {
      await this.move(id, {
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      });
    }
  }

  async drag(from: Point, to: Point) {
    await this.down(15, from);
    await this.slide(15, to);
    await this.up(15);
  }

  /** A tap that lasts just so long by its own timestamps. The box's own panel takes one of no length for a phantom. */
  async tapFor(ms: number, at: Point) {
    const timestamp = (Date.now() - ms) / 1000;
    await Promise.all([
      this.session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ id: 14, ...at }],
        timestamp,
      }),
      this.session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [{ id: 14, ...at }],
        timestamp: timestamp + ms / 1000,
      }),
    ]);
  }

  /** A touch of no duration. Timers that it starts are put off, since a busy machine can deliver its end late. */
  async phantom(at: Point) {
    const restore = await this.page.evaluateHandle(() => {
      const prompt = window.setTimeout.bind(window);
      Object.assign(window, { setTimeout: (run: () => void, ms = 0) => prompt(run, ms + 2000) });
      return () => Object.assign(window, { setTimeout: prompt });
    });
    await this.tapFor(0, at);
    await restore.evaluate((undo) => void undo());
  }

  /** A fast drag and a tap straight after it, with their own timestamps so that a slow machine adds no pause. */
  async flickThenTap(from: Point, by: Point, tap: Point) {
    const path = [0, 1, 2, 3, 4].map((step) => ({ x: from.x + (by.x * step) / 4, y: from.y + (by.y * step) / 4 }));
    const events = [
      ...path.map((at, step) => ({ type: step ? ('touchMove' as const) : ('touchStart' as const), touchPoints: [at] })),
      { type: 'touchEnd' as const, touchPoints: [] },
      { type: 'touchStart' as const, touchPoints: [tap] },
      { type: 'touchEnd' as const, touchPoints: [] },
    ];
    const start = Date.now() / 1000;
    for (const [index, event] of events.entries()) {
      await this.session.send('Input.dispatchTouchEvent', { ...event, timestamp: start + index * 0.012 });
    }
  }

  /** Waits until a control lies still, and for the moment in which one that has just appeared ignores a finger. */
  async press(id: number, target: Locator) {
    await expect(target).toBeEnabled();
    await target.hover();
    await expect(target).toBeEnabled();
    await this.down(id, await centre(target));
  }

  /** Keeps a finger on a control until something has come of it. */
  async hold(target: Locator, until: () => Promise<unknown>) {
    await this.press(15, target);
    await until();
    await this.up(15);
  }

  private dispatch(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', points: Map<number, Point>) {
    const touchPoints = [...points].map(([id, at]) => ({ id, ...at }));
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
