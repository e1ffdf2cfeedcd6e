import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Link } from './link';
import { Previews } from './previews';

class FakeSocket {
  sent = [];
  closed = false;
  onopen;
  onmessage;
  onclose;
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {
    this.closed = true;
  }
  hear(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  accept() {
    this.onopen();
    this.hear({ type: 'snapshot', seq: 1, view: {} });
  }
}

let sockets, link, status;

beforeEach(() => {
  vi.useFakeTimers();
  sockets = [];
  status = [];
  const open = () => sockets[sockets.push(new FakeSocket()) - 1];
  link = new Link(open, 'player', 'key', { message() {}, status: (up) => status.push(up) });
  link.connect();
});

afterEach(() => vi.useRealTimers());

test('retries for ever, never waiting over 3 s', () => {
  const waits = [];
  for (let i = 0; i < 200; i++) {
    const before = Date.now();
    sockets.at(-1).onclose();
    vi.advanceTimersToNextTimer();
    waits.push(Date.now() - before);
  }
  expect(sockets).toHaveLength(201);
  expect(waits.slice(0, 3)).toEqual([200, 400, 800]);
  expect(Math.max(...waits)).toBe(3000);
});

test('keeps a socket that beats, and replaces a silent one within 10 s', () => {
  sockets[0].accept();
  for (let i = 0; i < 20; i++) {
    vi.advanceTimersByTime(3000);
    sockets[0].hear({ type: 'beat', now: 0 });
  }
  expect(sockets).toHaveLength(1);
  expect(sockets[0].sent.at(-1)).toEqual({ action: 'beat' });
  vi.advanceTimersByTime(9999);
  expect(sockets).toHaveLength(2);
  expect(sockets[0].closed).toBe(true);
  expect(status).toEqual([true, false]);
});

test('resends only what is unanswered, in order and under the same client name', async () => {
  sockets[0].accept();
  const first = link.send({ action: 'a' });
  link.send({ action: 'b' });
  sockets[0].hear({ type: 'reply', ref: 1, ok: true });
  sockets[0].onclose();
  link.send({ action: 'c' });
  link.tell({ action: 'touch' });
  vi.advanceTimersToNextTimer();
  sockets[1].accept();
  expect(sockets[1].sent).toEqual([sockets[0].sent[0], { action: 'b', ref: 2 }, { action: 'c', ref: 3 }]);
  expect((await first).ok).toBe(true);
});

test('a sync asks for a snapshot, and soon gives up on a socket that does not answer', () => {
  sockets[0].accept();
  link.sync();
  expect(sockets[0].sent.at(-1)).toEqual({ action: 'request-sync' });
  vi.advanceTimersByTime(2500);
  expect(sockets).toHaveLength(2);
});

test('a missed patch starts a new connection', () => {
  sockets[0].accept();
  sockets[0].hear({ type: 'patch', seq: 3, set: {} });
  expect(sockets).toHaveLength(2);
});

test('previews send the first and the latest, and nothing after a cancel', () => {
  const sent = [];
  const previews = new Previews((value) => sent.push(value));
  [1, 2, 3].forEach((value) => previews.offer('token', value));
  vi.advanceTimersByTime(50);
  previews.offer('token', 4);
  previews.cancel('token');
  vi.advanceTimersByTime(200);
  expect(sent).toEqual([1, 3]);
});
