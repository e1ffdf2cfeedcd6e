import type { Command } from './messages';

const NAMES: [RegExp, string][] = [
  [/^(move|nudge)-.*tokens?$/, 'your move'],
  [/^use-door/, 'the door'],
  [/^light-torch/, 'your light'],
  [/^whisper/, 'your whisper'],
  [/^write-sheet/, 'what you wrote'],
  [/sheet|score$|skill|resistance|figure|attack|counter|spell|stats|tally/, 'a change to the sheet'],
  [/roll|hit-die/, 'your roll'],
];

/** What a person would call a command, to say that it is waiting or was dropped. */
export function describe(command: Command): string {
  if (command.action === 'change-hp' || command.action === 'change-own-hp')
    return command.by < 0 ? `${-command.by} damage` : `${command.by} healing`;
  if (command.action === 'use-action') return command.called;
  if (command.action === 'roll-dice') return `your ${command.formula}`;
  return NAMES.find(([pattern]) => pattern.test(command.action))?.[1] ?? `“${command.action.replaceAll('-', ' ')}”`;
}

export function describeAll(commands: Command[]): string {
  const names = commands.map(describe);
  return [...new Set(names)]
    .map((name) => {
      const times = names.filter((other) => other === name).length;
      return times > 1 ? `${name} (${times} times)` : name;
    })
    .join(', ');
}
