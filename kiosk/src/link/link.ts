import { randomKey } from './keys';
import type { Incoming, Reply, Screen } from './messages';
import type { Socket } from './socket';

const FIRST_RETRY_MS = 200;
const MAX_RETRY_MS = 3000;
/** The daemon beats every 3 s, so this is two missed beats. */
const SILENCE_MS = 8000;
/** A tab that wakes often holds a socket that looks open and is dead, so a sync gets less patience. */
const SYNC_PATIENCE_MS = 2500;

export interface Numbering {
  client: string;
  ref: number;
}

interface LinkListener {
  message(message: Incoming): void;
  status(up: boolean): void;
}

/** One socket at a time, replaced for ever, with unanswered commands carried over to the next. */
export class Link {
  private readonly unanswered = new Map<number, { text: string; resolve(reply: Reply): void }>();
  private socket: Socket | null = null;
  private up = false;

  private seq = 0;
  private retryMs = FIRST_RETRY_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly openSocket: () => Socket,
    private readonly screen: Screen,
    private key: string | null,
    private readonly listener: LinkListener,
    /** What the daemon knows a resent command by. A page that reloads carries it on. */
    readonly numbering: Numbering = { client: randomKey(), ref: 0 },
  ) {}

  /** Drops the socket, if there is one, and opens another at once. */
  connect(key: string | null = this.key): void {
    this.key = key;
    this.drop();
    const socket = (this.socket = this.openSocket());
    socket.onopen = () =>
      socket.send(JSON.stringify({ action: 'hello', screen: this.screen, key, client: this.numbering.client }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data) as Incoming);
    socket.onclose = () => this.retry();
    this.after(SILENCE_MS, () => this.connect());
  }

  /** Resolves once the daemon has saved or refused it, however many sockets that takes. */
  send(command: object, ref = ++this.numbering.ref): Promise<Reply> {
    const text = JSON.stringify({ ...command, ref });
    if (this.up) this.socket?.send(text);
    return new Promise((resolve) => this.unanswered.set(ref, { text, resolve }));
  }

  /** For what is worthless late, such as a touch or a preview: sent now or never. */
  tell(command: object): void {
    if (this.up) this.socket?.send(JSON.stringify(command));
  }

  sync(): void {
    if (!this.up) return this.connect();
    this.tell({ action: 'request-sync' });
    this.after(SYNC_PATIENCE_MS, () => this.connect());
  }

  private receive(message: Incoming): void {
    this.after(SILENCE_MS, () => this.connect());
    if (message.type === 'beat') this.tell({ action: 'beat' });
    if (message.type === 'patch' && message.seq !== ++this.seq) return this.connect();
    if (message.type === 'snapshot') this.seq = message.seq;
    if (message.type === 'reply' && message.ref) {
      this.unanswered.get(message.ref)?.resolve(message);
      this.unanswered.delete(message.ref);
    }
    const arriving = message.type === 'snapshot' && !this.up;
    if (arriving) {
      this.up = true;
      this.retryMs = FIRST_RETRY_MS;
      for (const { text } of this.unanswered.values()) this.socket?.send(text);
    }
    this.listener.message(message);
    if (arriving) this.listener.status(true);
  }

  private retry(): void {
    this.drop();
    this.after(this.retryMs, () => this.connect());
    this.retryMs = Math.min(MAX_RETRY_MS, this.retryMs * 2);
  }

  private drop(): void {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
    if (this.up) {
      this.up = false;
      this.listener.status(false);
    }
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
