import { expect, type Locator, type Page } from '@playwright/test';

let installed = false;

/**
 * Playwright's `fill` does not wait for a sheet over the field to close, and its text is then lost without a word. This
 * makes every `fill` wait until its field can take the focus, as a person would.
 */
export function waitBeforeTyping(page: Page) {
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
}
