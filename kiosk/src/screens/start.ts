import { mount, type Component } from 'svelte';
import { inKiosk, showSignsOfLife } from '../link/kiosk';
import type { Screen } from '../link/messages';
import { Table } from '../link/table.svelte';
import { Speaker } from '../sound/speaker.svelte';
import '../ui/base.css';
import { ignoreSecondTaps } from '../ui/secondTaps';

export function start(page: Component, screen: Screen, key: string | null): void {
  const speaker = new Speaker();
  // The box's browsers may sound without a tap.
  if (screen === 'table' || screen === 'projector') speaker.unlock();
  const context = new Map<unknown, unknown>([
    [Table, new Table(screen, key)],
    [Speaker, speaker],
  ]);
  if (inKiosk) showSignsOfLife();
  ignoreSecondTaps();
  mount(page, { target: document.body, context });
}
