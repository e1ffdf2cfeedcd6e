import { mount, type Component } from 'svelte';
import { inKiosk, showSignsOfLife } from '../link/kiosk';
import type { Screen } from '../link/messages';
import { Table } from '../link/table.svelte';
import { Speaker } from '../sound/speaker.svelte';
import '../ui/base.css';
import { expectSurprise } from '../ui/friendsTaps';
import { ignoreSecondTaps } from '../ui/secondTaps';

export function start(page: Component, screen: Screen, key: string | null): void {
  const speaker = new Speaker();
  // The box's browsers may sound without a tap.
  if (screen === 'table' || screen === 'projector') speaker.unlock();
  const table = new Table(screen, key);
  const context = new Map<unknown, unknown>([
    [Table, table],
    [Speaker, speaker],
  ]);
  if (inKiosk) showSignsOfLife();
  ignoreSecondTaps();
  // Svelte redraws only after the listeners have run. Nobody touches the projector.
  if (screen !== 'projector') table.view.onChange(expectSurprise);
  mount(page, { target: document.body, context });
}
