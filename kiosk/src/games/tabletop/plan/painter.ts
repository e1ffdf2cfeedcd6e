import type { Layout, Plan } from '../../../protocol/tabletop';
import type { Answer, Order } from './art/worker';

/** The longer side of the picture that is shown while painting. */
const PREVIEW_PIXELS = 1800;

/** The page's end of the renderer. It draws one picture at a time. */
export class Painter {
  private readonly worker = new Worker(new URL('./art/worker.ts', import.meta.url), { type: 'module' });
  private last: Promise<unknown> = Promise.resolve();
  private readonly failed = new Promise<never>((_, reject) => {
    this.worker.onerror = () =>
      reject(new Error('The builder’s drawing did not load. Reload the page: your plan is kept.'));
  });

  preview(plan: Plan, layout: Layout): Promise<ImageBitmap> {
    const cell = Math.min(layout.pixelsPerCell, Math.floor(PREVIEW_PIXELS / Math.max(plan.cols, plan.rows)));
    // Only the DM sees this one, so it skips the second pass that hides what lies behind secret doors.
    return this.order({ plan, layout: { ...layout, regions: [] }, cell, asFile: false }, () => {});
  }

  file(plan: Plan, layout: Layout, onProgress: (fraction: number) => void): Promise<Blob> {
    return this.order({ plan, layout, cell: layout.pixelsPerCell, asFile: true }, onProgress);
  }

  stop(): void {
    this.worker.terminate();
  }

  private order<Picture>(order: Order, onProgress: (fraction: number) => void): Promise<Picture> {
    const draw = (): Promise<Picture> =>
      new Promise((resolve, reject) => {
        this.worker.onmessage = ({ data }: MessageEvent<Answer>) => {
          if ('progress' in data) onProgress(data.progress);
          else if ('picture' in data) resolve(data.picture as Picture);
          else reject(new Error(`This browser could not draw the map. ${data.problem}`));
        };
        this.worker.postMessage(order);
      });
    const picture = Promise.race([this.last.then(draw), this.failed]);
    this.last = picture.catch(() => {});
    return picture;
  }
}
