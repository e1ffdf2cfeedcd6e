import { expect, type Page } from '@playwright/test';
import { neverWaitForAnswers } from './patience';

declare global {
  interface Window {
    /** What `slowLink` keeps in a page. */
    slowLink: { dead: boolean; onTheWay: number; snapshots: number; unanswered: Set<number> };
  }
}

/** Runs in the page. It holds back the link's messages only, so pages and pictures load at full speed. */
function delayMessages(oneWayMs: number) {
  const link = (window.slowLink = { dead: false, onTheWay: 0, snapshots: 0, unanswered: new Set<number>() });

  function carry(deliver: () => void) {
    if (link.dead) return;
    link.onTheWay++;
    setTimeout(() => {
      link.onTheWay--;
      if (!link.dead) deliver();
    }, oneWayMs);
  }

  function noteCommands(lines: string) {
    for (const { ref } of lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)))
      if (ref) link.unanswered.add(ref);
  }

  function holdBack(event: MessageEvent<string>) {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    const { target, data } = event;
    carry(() => {
      target.dispatchEvent(new MessageEvent('message', { data }));
      const { type, ref } = JSON.parse(data);
      if (type === 'snapshot') link.snapshots++;
      if (type === 'reply') link.unanswered.delete(ref);
    });
  }

  if (window.WebSocket) {
    window.WebSocket = class extends WebSocket {
      constructor(url: string) {
        super(url);
        this.addEventListener('message', holdBack);
      }

      send(text: string) {
        noteCommands(text);
        carry(() => this.readyState === this.OPEN && super.send(text));
      }
    };
  }
  window.EventSource = class extends EventSource {
    constructor(url: string) {
      super(url);
      this.addEventListener('message', holdBack, true);
    }
  };
  const post = fetch;
  window.fetch = (address, options) => {
    if (address !== '/events') return post(address, options);
    noteCommands(String(options.body));
    return new Promise((sent) => carry(() => sent(post(address, options))));
  };
}

/** Puts an open page on a link that takes `roundTripMs`, half of it each way. It stays slow after a reload. */
export async function slowLink(page: Page, roundTripMs = 400) {
  // The page tries a new link whenever it is told that it is online.
  const reconnect = () => page.evaluate(() => (dispatchEvent(new Event('online')), window.slowLink.snapshots));

  async function restore() {
    await page.evaluate(() => (window.slowLink.dead = false));
    await page.waitForFunction((before) => window.slowLink.snapshots > before, await reconnect());
  }

  /** Loses all that is on its way and all that follows, as a phone out of range does. The page is not told. */
  async function goSilent() {
    await page.evaluate(() => (window.slowLink.dead = true));
  }

  /** The same, once the page has noticed. */
  async function cut() {
    await goSilent();
    await reconnect();
    await expect(page.getByText('Reconnecting').first()).toBeVisible();
  }

  neverWaitForAnswers(page);
  await page.addInitScript(delayMessages, roundTripMs / 2);
  await page.evaluate(delayMessages, roundTripMs / 2);
  await restore();
  return { goSilent, cut, restore };
}

/** Waits until these pages, all on slow links, have had every answer and all that came with the answers. */
export async function settled(...pages: Page[]) {
  for (const page of pages) await page.waitForFunction(() => !window.slowLink.unanswered.size);
  for (const page of pages) await page.waitForFunction(() => !window.slowLink.onTheWay);
}
