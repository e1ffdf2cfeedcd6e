import { mount, type Component } from 'svelte';
import type { Screen } from '../link/messages';
import { Table } from '../link/table.svelte';
import { Speaker } from '../sound/speaker.svelte';
import '../ui/base.css';

/** The box's kiosk restarts a browser whose title stops changing. */
function showSignsOfLife(): void {
  let beats = 0;
  setInterval(() => (document.title = `alive ${++beats}`), 1000);
}

export function start(page: Component, screen: Screen, key: string | null): void {
  const speaker = new Speaker();
  // The box's browsers may sound without a tap.
  if (screen === 'table' || screen === 'projector') speaker.unlock();
  const context = new Map<unknown, unknown>([
    [Table, new Table(screen, key)],
    [Speaker, speaker],
  ]);
  if (new URLSearchParams(location.search).has('box')) showSignsOfLife();
  mount(page, { target: document.body, context });
}
