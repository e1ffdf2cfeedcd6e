import type { Words } from '../protocol/table';

/** Puts something that the daemon said into words. An id is its own English, so English needs no catalogue. */
export function worded({ id, args }: Words): string {
  return id.replace(/\{(\d+)\}/g, (_, place: number) => {
    const { text, number, words } = args[place] ?? {};
    return words ? worded(words) : String(text ?? number ?? '');
  });
}
