import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withFallback } from './fallback';

let opened, open, page;

beforeEach(() => {
  vi.useFakeTimers();
  opened = [];
  page = Object.assign(new EventTarget(), { hidden: false });
  const kept = new Map();
  const fake = (kind) => () => opened[opened.push({ kind, close: vi.fn(), send: vi.fn() }) - 1];
  open = withFallback(
    fake('socket'),
    fake('plain'),
    {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => kept.set(key, value),
    },
    page,
  );
});
afterEach(() => vi.useRealTimers());

const kinds = () => opened.map(({ kind }) => kind);
const answer = () => opened.at(-1).onmessage({ data: '{}' });

test('a socket that hangs gives way to plain HTTP within 3 s, which is remembered for the night', () => {
  const link = Object.assign(open(), { onopen: vi.fn(), onmessage: vi.fn() });
  opened[0].onopen();
  vi.advanceTimersByTime(2999);
  opened[1].onopen();
  answer();
  link.send('hello');
  expect(opened[0].close).toHaveBeenCalled();
  expect(opened[1].send).toHaveBeenCalledWith('hello');
  expect([link.onopen.mock.calls.length, link.onmessage.mock.calls.length]).toEqual([2, 1]);
  open();
  vi.advanceTimersByTime(13 * 3600_000);
  open();
  expect(kinds()).toEqual(['socket', 'plain', 'plain', 'socket']);
});

test('a box that is off is no reason to give up on sockets', () => {
  const link = Object.assign(open(), { onclose: vi.fn() });
  opened[0].onclose();
  opened[1].onclose();
  expect(link.onclose).toHaveBeenCalledOnce();
  open();
  answer();
  vi.advanceTimersByTime(60_000);
  expect(kinds()).toEqual(['socket', 'plain', 'socket']);
});

test('two sockets in a row that open and are soon cut count as failing', () => {
  for (const lifeMs of [1000, 60_000, 1000, 1000]) {
    open();
    answer();
    vi.advanceTimersByTime(lifeMs);
    opened.at(-1).onclose();
  }
  open();
  expect(kinds()).toEqual(['socket', 'socket', 'socket', 'socket', 'plain']);
});

function hide(hidden) {
  page.hidden = hidden;
  page.dispatchEvent(new Event('visibilitychange'));
}

test('a tab that stays hidden gives up its stream, and opens none until it is shown', () => {
  const link = Object.assign(open(), { onclose: vi.fn() });
  opened[0].onclose();
  answer();
  hide(true);
  vi.advanceTimersByTime(1000);
  hide(false);
  vi.advanceTimersByTime(60_000);
  expect(opened[1].close).not.toHaveBeenCalled();
  hide(true);
  vi.advanceTimersByTime(2000);
  expect(opened[1].close).toHaveBeenCalled();
  expect(link.onclose).toHaveBeenCalledOnce();
  open().close();
  expect(kinds()).toEqual(['socket', 'plain']);
  hide(false);
  open();
  expect(kinds()).toEqual(['socket', 'plain', 'plain']);
});

test('a hidden tab keeps its WebSocket', () => {
  open();
  answer();
  hide(true);
  vi.advanceTimersByTime(60_000);
  expect(opened[0].close).not.toHaveBeenCalled();
});
