/** As much of a WebSocket as the link needs. */
export interface Socket {
  onopen: (() => void) | null;
  onmessage: ((event: { data: string }) => void) | null;
  onclose: (() => void) | null;
  send(text: string): void;
  close(): void;
}

export function openWebSocket(): Socket {
  return new WebSocket(`${location.origin.replace('http', 'ws')}/ws`) as unknown as Socket;
}
