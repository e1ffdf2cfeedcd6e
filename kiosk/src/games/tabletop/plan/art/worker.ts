// Draws off the page's thread, so that the DM's hand is never held up.
import type { Layout, Plan } from '../../../../protocol/tabletop';
import { Renderer } from './render';

export interface Order {
  plan: Plan;
  layout: Layout;
  /** Pixels a square. */
  cell: number;
  /** A file to upload, and not a picture to show. */
  asFile: boolean;
}

export type Answer = { progress: number } | { picture: ImageBitmap | Blob } | { problem: string };

let renderer: Renderer | undefined;
const answer = (message: Answer, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener('message', async ({ data: { plan, layout, cell, asFile } }: MessageEvent<Order>) => {
  try {
    if (renderer?.cell !== cell) renderer = new Renderer(cell);
    const canvas = renderer.draw(plan, layout, (progress) => answer({ progress }));
    if (asFile) return answer({ picture: await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 }) });
    const picture = canvas.transferToImageBitmap();
    answer({ picture }, [picture]);
  } catch (fault) {
    answer({ problem: String(fault) });
  }
});
