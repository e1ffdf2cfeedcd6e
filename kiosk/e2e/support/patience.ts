import { expect, type Locator, type Page } from '@playwright/test';

let installed = false;
const unanswered = new WeakMap<Page, Set<number>>();

/** For a page whose taps must go on while answers are on their way. */
export function neverWaitForAnswers(page: Page) {
  unanswered.delete(page);
}

/**
 * Makes Playwright wait where a person would.
 *
 * A tap waits for the answers to the page's earlier commands. An answer that moves a control in the instant between
 * Playwright's checks and its tap would rightly have the page ignore that tap.
 *
 * `fill` waits until its field can take the focus. Under a sheet that is closing, its text would be lost without a word.
 */
export function bePatient(page: Page) {
  const refs = new Set<number>();
  unanswered.set(page, refs);
  page.on('websocket', (socket) => {
    refs.clear();
    socket.on('framesent', ({ payload }) => {
      const { ref } = JSON.parse(String(payload));
      if (ref) refs.add(ref);
    });
    socket.on('framereceived', ({ payload }) => refs.delete(JSON.parse(String(payload)).ref));
    socket.on('close', () => refs.clear());
  });
  if (installed) return;
  installed = true;
  const locators = Object.getPrototypeOf(page.locator('body')) as Locator;
  const { fill } = locators;
  locators.fill = async function (this: Locator, text, options) {
    const takesFocus = () =>
      this.evaluate((field) => {
        field.focus();
        return field === document.activeElement;
      });
    await expect.poll(takesFocus, { message: `${this} takes the focus`, intervals: [20] }).toBe(true);
    return fill.call(this, text, options);
  };
  for (const name of ['tap', 'click'] as const) {
    const press = locators[name];
    locators[name] = async function (this: Locator, options) {
      const waiting = () => unanswered.get(this.page())?.size ?? 0;
      if (waiting()) await expect.poll(waiting, { message: 'Commands are answered', intervals: [10] }).toBe(0);
      return press.call(this, options);
    };
  }
}
