import type { Socket } from './socket';

/** A post may hold a megabyte, and a character takes up to three bytes. */
const MAX_POST_CHARS = 256 * 1024;

/** A socket made of plain HTTP: server-sent events down, and posts up. One post at a time keeps the order. */
export class HttpSocket implements Socket {
  onopen: Socket['onopen'] = null;
  onmessage: Socket['onmessage'] = null;
  onclose: Socket['onclose'] = null;

  private readonly events = new EventSource('/events');
  private readonly stop = new AbortController();
  private readonly waiting: string[] = [];
  private pass = '';
  private posting = false;

  constructor() {
    this.events.addEventListener('pass', (event: MessageEvent<string>) => {
      this.pass = event.data;
      this.onopen?.();
    });
    this.events.onmessage = (event: MessageEvent<string>) => this.onmessage?.(event);
    this.events.onerror = () => this.fail();
  }

  send(text: string): void {
    this.waiting.push(text);
    if (!this.posting) this.post().catch(() => this.fail());
  }

  close(): void {
    this.events.close();
    this.stop.abort();
  }

  private async post(): Promise<void> {
    this.posting = true;
    while (this.waiting.length) {
      let body = '';
      while (this.waiting.length && body.length < MAX_POST_CHARS) body += `${this.waiting.shift()}\n`;
      const headers = { 'X-Pass': this.pass };
      if (!(await fetch('/events', { method: 'POST', headers, body, signal: this.stop.signal })).ok) return this.fail();
    }
    this.posting = false;
  }

  private fail(): void {
    if (this.stop.signal.aborted) return;
    this.close();
    this.onclose?.();
  }
}
