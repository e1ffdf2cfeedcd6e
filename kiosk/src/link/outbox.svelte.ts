import { untrack } from 'svelte';
import { describeAll } from './describe';
import type { Link, Numbering } from './link';
import type { Command, Reply } from './messages';
import { worded } from './words';

/** Drops that are heard of within this time are told together, since a reconnect brings them all at once. */
const TOLD_TOGETHER_MS = 3000;

interface Sent {
  command: Command;
  made: number;
  ref: number;
  /** Whether the link has been down since it was made. */
  held: boolean;
}

export interface Carried {
  numbering: Numbering;
  waiting: Sent[];
}

/** The commands that the daemon has yet to answer. They outlast a dead link and a reload. */
export class Outbox {
  private sent = $state.raw<Sent[]>([]);
  private dropped = { commands: [] as Command[], at: -Infinity };

  constructor(
    private readonly link: Link,
    private readonly say: (text: string) => void,
    carried?: Carried,
  ) {
    for (const sent of carried?.waiting ?? []) void this.track({ ...sent, held: true });
  }

  /** Oldest first. */
  get waiting(): Command[] {
    return this.sent.map(({ command }) => command);
  }

  /** For the page that follows a reload. */
  get carried(): Carried | undefined {
    return this.sent.length ? { numbering: this.link.numbering, waiting: this.sent } : undefined;
  }

  send(command: Command, made: number, held: boolean): Promise<Reply> {
    return this.track({ command, made, held, ref: ++this.link.numbering.ref });
  }

  linkWentDown(): void {
    for (const sent of this.sent) sent.held = true;
  }

  /** By the time that a held command is refused, its sender has moved on, and needs to be told which one it was. */
  private async track(sent: Sent): Promise<Reply> {
    // Not a dependency of an effect that happens to send.
    untrack(() => (this.sent = [...this.sent, sent]));
    const reply = await this.link.send({ ...sent.command, made: sent.made }, sent.ref);
    this.sent = this.sent.filter((other) => other !== sent);
    if (!reply.ok && reply.words) reply.message = worded(reply.words);
    if (reply.ok || !sent.held) return reply;
    const earlier = performance.now() - this.dropped.at < TOLD_TOGETHER_MS ? this.dropped.commands : [];
    this.dropped = { commands: [...earlier, sent.command], at: performance.now() };
    const message = `Dropped: ${describeAll(this.dropped.commands)}. ${reply.message}`;
    this.say(message);
    return { ...reply, message };
  }
}
