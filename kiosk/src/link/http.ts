import type { Words } from '../protocol/table';
import { worded } from './words';

/** A refusal or a failure, worded for the person at the screen. */
export class HttpError extends Error {
  /** `reason` is the daemon's, if it answered. */
  constructor(
    message: string,
    readonly reason?: string,
  ) {
    super(message);
  }
}

export const UNREACHABLE = 'The box is not answering. Check the Wi-Fi and try again.';

function refusal(body: string): HttpError {
  try {
    const { words, reason } = JSON.parse(body) as { words: Words; reason: string };
    return new HttpError(worded(words), reason);
  } catch {
    return new HttpError(UNREACHABLE);
  }
}

/** Requests that carry this page's own key. There are no cookies, so a secret picture is fetched, not linked. */
export class Http {
  constructor(private readonly key: () => string | null) {}

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const key = this.key();
    const response = await fetch(path, { ...init, headers: key ? { Authorization: `Bearer ${key}` } : {} }).catch(
      () => {
        throw new HttpError(UNREACHABLE);
      },
    );
    if (!response.ok) throw refusal(await response.text());
    return response;
  }

  async post<T>(path: string, body: object = {}): Promise<T> {
    return (await this.fetch(path, { method: 'POST', body: JSON.stringify(body) })).json() as Promise<T>;
  }

  async download(path: string, onProgress: (fraction: number) => void): Promise<Blob> {
    const response = await this.fetch(path);
    const expected = Number(response.headers.get('X-Expected-Length'));
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        onProgress(Math.min(1, (received += chunk.length) / expected));
        next.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter)).blob().catch(() => {
      throw new HttpError(UNREACHABLE);
    });
  }

  /** Sends a file as the whole body. Only XMLHttpRequest reports progress on plain HTTP. */
  upload<T>(path: string, file: Blob, onProgress: (fraction: number) => void = () => {}): Promise<T> {
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      request.open('POST', path);
      request.setRequestHeader('Authorization', `Bearer ${this.key()}`);
      request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
      request.onerror = () => reject(new HttpError(UNREACHABLE));
      request.onload = () =>
        request.status < 300 ? resolve(JSON.parse(request.responseText) as T) : reject(refusal(request.responseText));
      request.send(file);
    });
  }
}
