import { test as base, expect, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { Daemon } from './daemon';
import { bePatient } from './patience';

/** A daemon and the screens around it. Each screen is a browser of its own, as on a real night. */
export class Night {
  daemon = new Daemon();
  errors: string[] = [];
  /** Whether pages are opened with no WebSocket. LINK=http runs the whole suite so. */
  plainHttp = process.env.LINK === 'http';
  private pages: Page[] = [];
  private lastRef = new Map<Page, number>();
  private heard = new Map<Page, string[]>();

  constructor(private browser: Browser) {}

  panel(options: BrowserContextOptions = {}) {
    return this.open(this.daemon.links.Table, { viewport: { width: 1280, height: 800 }, hasTouch: true, ...options });
  }

  dm(options: BrowserContextOptions = {}) {
    return this.open(this.daemon.links.DM, { viewport: { width: 1440, height: 900 }, ...options });
  }

  projector(options: BrowserContextOptions = {}) {
    return this.open(this.daemon.links.Projector, { viewport: { width: 1920, height: 1080 }, ...options });
  }

  /** On a non-secure origin, and still at its first screen. */
  phone(options: BrowserContextOptions = {}) {
    const link = this.daemon.links.Players.replace('127.0.0.1', 'centerpiece.local');
    return this.open(link, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, ...options });
  }

  async guest(options: BrowserContextOptions = {}) {
    const phone = await this.phone(options);
    await phone.getByRole('button', { name: 'Tap to Begin' }).tap();
    return phone;
  }

  /** A phone seated by name, which its first screen offers while POV is on. */
  async seated(name: string, options: BrowserContextOptions = {}) {
    const phone = await this.phone(options);
    await phone.getByLabel('Your name').fill(name);
    await phone.getByRole('button', { name: 'Join the game' }).tap();
    await expect(phone.getByRole('button', { name: 'Log Off' })).toBeVisible();
    return phone;
  }

  async open(link: string, options: BrowserContextOptions) {
    const page = await (await this.browser.newContext(options)).newPage();
    bePatient(page);
    this.pages.push(page);
    this.heard.set(page, []);
    page.on('pageerror', (error) => this.errors.push(`${page.url()}: ${error.stack ?? error}`));
    this.lastRef.set(page, 0);
    page.on('websocket', (socket) => {
      socket.on('framereceived', ({ payload }) => this.traffic(page).push(String(payload)));
      socket.on('framesent', ({ payload }) =>
        this.lastRef.set(page, JSON.parse(String(payload)).ref ?? this.lastRef.get(page)),
      );
    });
    page.on('request', (request) => {
      if (!request.url().endsWith('/events')) return;
      for (const [, ref] of request.postData()?.matchAll(/"ref":(\d+)}$/gm) ?? []) this.lastRef.set(page, Number(ref));
    });
    await page.exposeFunction('recordEvent', (data: string) => this.traffic(page).push(data));
    await page.addInitScript((plain) => {
      if (plain && !new URLSearchParams(location.search).has('box')) delete window.WebSocket;
      window.EventSource = class extends EventSource {
        constructor(url) {
          super(url);
          this.addEventListener('message', (event) => window.recordEvent(event.data));
        }
      };
    }, this.plainHttp);
    await page.goto(link);
    return page;
  }

  /** Cuts a page's link, and returns the way to mend it. The page tries a new link whenever it is told it is online. */
  async cut(page: Page) {
    await page.context().setOffline(true);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(page.getByText('Reconnecting').first()).toBeVisible();
    return () => page.context().setOffline(false);
  }

  /** Every socket message that the page has received. */
  traffic(page: Page) {
    return this.heard.get(page);
  }

  /** Whether the page's last command, and so each before it, has been answered. */
  isAcknowledged(page: Page) {
    return this.traffic(page)
      .join()
      .includes(`"ref":${this.lastRef.get(page)},`);
  }

  async photograph(folder: string) {
    await Promise.allSettled(this.pages.map((page, index) => page.screenshot({ path: `${folder}/${index}.png` })));
  }

  async end() {
    await Promise.all(this.pages.map((page) => page.context().close()));
    await this.daemon.remove();
  }
}

/** With SCREENSHOTS set to a folder, saves the page there for someone to look at. */
export async function shot(page: Page, name: string) {
  if (!process.env.SCREENSHOTS) return;
  await page.waitForTimeout(300);
  await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}

export const test = base.extend<{ night: Night }>({
  night: async ({ browser }, use) => {
    const night = new Night(browser);
    await night.daemon.start();
    await use(night);
    if (test.info().errors.length) await night.photograph(test.info().outputDir);
    await night.end();
    expect(night.errors).toEqual([]);
    expect(night.daemon.log).not.toContain('ERROR');
  },
});

export { expect };
