import type { Socket } from './socket';

const PATIENCE_MS = 2500;
/** A WebSocket that ends sooner than this was not kept. */
const KEPT_MS = 10_000;
/** A night. The WebSocket then gets another try, because the fault may have been the Wi-Fi's. */
const REMEMBERED_MS = 12 * 3600_000;
const PLAIN_SINCE = 'centerpiece.plain-link';
/** Long enough for a last post to get out. */
const HIDDEN_MS = 2000;

/**
 * Opens WebSockets, or plain HTTP where those fail, hang or keep ending, as they do in some versions of Safari. A browser
 * has only six plain connections to the box for all its tabs, so `memory` is this tab's own, and a hidden tab holds none.
 */
export function withFallback(
  openWebSocket: () => Socket,
  openPlain: () => Socket,
  memory: Storage,
  page: Pick<Document, 'hidden' | 'addEventListener'>,
): () => Socket {
  let shortLived = 0;
  let whenShownOrHidden: (() => void) | undefined;
  page.addEventListener('visibilitychange', () => whenShownOrHidden?.());

  return () => {
    let inner: Socket | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const outer: Socket = { onopen: null, onmessage: null, onclose: null, send: (text) => inner?.send(text), close };

    function close(): void {
      clearTimeout(timer);
      whenShownOrHidden = undefined;
      if (inner) inner.onopen = inner.onmessage = inner.onclose = null;
      inner?.close();
    }

    function use(socket: Socket, onFirstMessage: () => void, onclose: () => void): void {
      inner = socket;
      socket.onopen = () => outer.onopen?.();
      socket.onclose = onclose;
      socket.onmessage = (first) => {
        onFirstMessage();
        (socket.onmessage = (event) => outer.onmessage?.(event))(first);
      };
    }

    function goPlain(remember = true): void {
      close();
      // It stays silent, and the link opens another as soon as the tab is shown.
      if (page.hidden) return;
      whenShownOrHidden = () => {
        clearTimeout(timer);
        if (page.hidden) timer = setTimeout(() => (close(), outer.onclose?.()), HIDDEN_MS);
      };
      shortLived = 0;
      use(
        openPlain(),
        () => remember && memory.setItem(PLAIN_SINCE, String(Date.now())),
        () => outer.onclose?.(),
      );
    }

    function tryWebSocket(): void {
      let since: number | undefined;
      const answered = (): void => {
        since = Date.now();
        clearTimeout(timer);
      };
      use(openWebSocket(), answered, () => {
        if (since === undefined) return goPlain();
        shortLived = Date.now() - since < KEPT_MS ? shortLived + 1 : 0;
        outer.onclose?.();
      });
      timer = setTimeout(goPlain, PATIENCE_MS);
    }

    if (Date.now() - Number(memory.getItem(PLAIN_SINCE)) < REMEMBERED_MS) goPlain(false);
    else if (shortLived >= 2) goPlain();
    else {
      try {
        tryWebSocket();
      } catch {
        // A browser that forbids WebSockets throws.
        goPlain();
      }
    }
    return outer;
  };
}
