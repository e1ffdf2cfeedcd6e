import type { Command, Reply } from '../../../link/messages';
import type { Table } from '../../../link/table.svelte';

const KEPT = 'centerpiece.real-dice';

/** This person's choice to roll their own dice, and the die that the box is waiting to be told. */
class RealDice {
  /** `whose` names the creature that it is rolled for. `answer` takes the face, or nothing to give up. */
  wanted = $state.raw<{ sides: number; left: number; faces: number[]; whose?: string; answer(face?: number): void }>();
  private chosen = $state(localStorage.getItem(KEPT) === 'true');

  /** The daemon keeps the DM's choice, since it then waits for the monsters' rolls. */
  isOn(table: Table): boolean {
    if (table.screen !== 'dm') return this.chosen;
    return !!(table.waitingTo('set-dm-dice').at(-1) ?? table.view.get('dm-dice'))?.real;
  }

  turn(table: Table, real: boolean): void {
    if (table.screen === 'dm') void table.send({ action: 'set-dm-dice', real });
    else localStorage.setItem(KEPT, String((this.chosen = real)));
  }

  /** Sends a command that rolls. With real dice, the daemon names each die that it needs until it has them all. */
  async ask(table: Table, command: Command): Promise<Reply> {
    if (!this.isOn(table) || table.view.get('house-rules')?.rules.boxRollsOnly) return table.ask(command);
    const faces: number[] = [];
    for (;;) {
      const reply = await table.ask({ ...command, faces } as Command);
      if (!reply.result?.startsWith('need:')) {
        this.wanted = undefined;
        return reply;
      }
      const [, sides = '', ...name] = reply.result.split(':');
      const dice = sides.split(',').map(Number);
      this.wanted?.answer();
      const face = await new Promise<number | undefined>(
        (answer) =>
          (this.wanted = { sides: dice[0] ?? 0, left: dice.length, faces: [...faces], whose: name.join(':'), answer }),
      );
      if (face) faces.push(face);
      if (!face) this.wanted = undefined;
      if (!face) return { ok: false };
    }
  }

  /** Like `ask`, and shows a refusal as a toast. */
  async send(table: Table, command: Command): Promise<Reply> {
    const reply = await this.ask(table, command);
    if (reply.message && reply.reason !== 'STALE') table.say(reply.message);
    return reply;
  }
}

export const realDice = new RealDice();
