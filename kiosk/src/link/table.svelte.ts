import { getContext } from 'svelte';
import type { MeView, SeatView } from '../protocol/table';
import { withFallback } from './fallback';
import { Http } from './http';
import { HttpSocket } from './httpSocket';
import { inKiosk } from './kiosk';
import { Link } from './link';
import type { Command, Effects, Incoming, Reply, Screen } from './messages';
import { Outbox, type Carried } from './outbox.svelte';
import { Previews } from './previews';
import { openWebSocket } from './socket';
import { View } from './view';
import { worded } from './words';

/** Refusals that only say "too late", which a physical game would not remark on either. */
const QUIET = ['STALE', 'LOCKED'];

const LONG_AGO = -1e9;

interface Toast {
  text: string;
  /** A way back, such as Undo. */
  action?: { label: string; run(): void };
}

/** The table as one page sees it. Components get it from `useTable`. */
export class Table {
  readonly view = new View();
  readonly http = new Http(() => this.key);
  readonly previews = new Previews<Command>((command) => this.tell(command));
  up = $state(false);
  /** Counts snapshots: 0 until the first has come. */
  snapshots = $state(0);
  /** Why the daemon will not have this screen at all. */
  turnedAway = $state<string | null>(null);
  toast = $state.raw<Toast | null>(null);

  private readonly link: Link;
  private readonly outbox: Outbox;
  private readonly leaving = new EventTarget();
  private readonly cues = new EventTarget();
  private clockOffset = 0;

  constructor(
    readonly screen: Screen,
    private key: string | null,
  ) {
    const open = inKiosk
      ? openWebSocket
      : withFallback(openWebSocket, () => new HttpSocket(), sessionStorage, document);
    // Stored only while no page holds it, or a duplicated tab would take over this one's commands.
    const stored = `centerpiece.outbox.${screen}`;
    const carried = (JSON.parse(sessionStorage.getItem(stored) ?? 'null') as Carried | null) ?? undefined;
    sessionStorage.removeItem(stored);
    const status = (up: boolean): void => {
      this.up = up;
      if (!up) this.outbox.linkWentDown();
    };
    this.link = new Link(
      open,
      screen,
      key,
      { message: (message) => this.receive(message), status },
      carried?.numbering,
    );
    this.outbox = new Outbox(this.link, (text) => this.say(text), carried);
    this.link.connect();
    const saveAll = (): boolean => this.leaving.dispatchEvent(new Event('leave'));
    addEventListener('pagehide', () => {
      saveAll();
      if (this.outbox.carried) sessionStorage.setItem(stored, JSON.stringify(this.outbox.carried));
    });
    addEventListener('pageshow', () => sessionStorage.removeItem(stored));
    document.addEventListener('visibilitychange', () => (document.hidden ? saveAll() : this.sync()));
    addEventListener('online', () => this.link.connect());
  }

  get me(): MeView | undefined {
    return this.view.get('me');
  }

  get seats(): SeatView[] {
    return this.view.all('seat/').sort((a, b) => a.number - b.number);
  }

  get game(): string | null {
    return this.view.get('lobby')?.game ?? null;
  }

  /** The daemon's clock, which the times in views are on. */
  now(): number {
    return performance.now() + this.clockOffset;
  }

  /** Applies once, and shows a refusal as a toast. The reply waits for the disk, so draw from the view instead. */
  async send(command: Command): Promise<Reply> {
    const reply = await this.ask(command);
    if (reply.message && !QUIET.includes(reply.reason ?? '')) this.say(reply.message);
    return reply;
  }

  /** Like `send`, for a caller that shows the refusal itself. */
  ask(command: Command): Promise<Reply> {
    // With this the daemon drops a move or a roll that comes late. One made on a dead link is late already.
    return this.outbox.send(command, this.up ? Math.round(this.now()) : LONG_AGO, !this.up && this.snapshots > 0);
  }

  /** The commands that have no reply yet, oldest first. A control shows its own at once, marked as waiting. */
  get waiting(): Command[] {
    return this.outbox.waiting;
  }

  waitingTo<A extends Command['action']>(...actions: A[]): Extract<Command, { action: A }>[] {
    return this.waiting.filter((command): command is Extract<Command, { action: A }> =>
      actions.includes(command.action as A),
    );
  }

  /** For typing that is sent after a pause: saves it when the page is hidden or left. Returns the way to stop, which also saves. */
  saveOnLeaving(save: () => void): () => void {
    this.leaving.addEventListener('leave', save);
    return () => {
      this.leaving.removeEventListener('leave', save);
      save();
    };
  }

  /** Sent now or never, with no reply. */
  tell(command: Command): void {
    this.link.tell(command);
  }

  say(text: string, action?: Toast['action']): void {
    this.toast = { text, action };
  }

  /** Returns the way to stop, so it can be the whole body of an `$effect`. */
  onCue<K extends keyof Effects>(effect: K, listener: (cue: Effects[K]) => void): () => void {
    const hear = (event: Event): void => listener((event as CustomEvent<Effects[K]>).detail);
    this.cues.addEventListener(effect, hear);
    return () => this.cues.removeEventListener(effect, hear);
  }

  sync(): void {
    this.link.sync();
  }

  useKey(key: string | null): void {
    if (key !== this.key) this.link.connect((this.key = key));
  }

  private receive(message: Incoming): void {
    switch (message.type) {
      case 'snapshot':
        if (message.build !== __BUILD__) return location.reload();
        this.clockOffset = message.now - performance.now();
        this.view.replace(message.view);
        this.turnedAway = null;
        this.snapshots++;
        break;
      case 'patch':
        this.view.patch(message.set, message.remove ?? []);
        break;
      case 'cue':
        if (message.cue.words) this.say(worded(message.cue.words));
        this.cues.dispatchEvent(new CustomEvent(message.cue.effect, { detail: message.cue }));
        break;
      case 'beat':
        // A beat can only come late, so the largest offset is the truest.
        this.clockOffset = Math.max(this.clockOffset, message.now - performance.now());
        break;
      case 'reply':
        if (!message.ref && message.reason === 'FORBIDDEN' && !this.up) this.turnedAway = message.message ?? '';
    }
  }
}

export function useTable(): Table {
  return getContext<Table>(Table);
}
