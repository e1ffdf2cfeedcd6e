import type { Table } from '../../../link/table.svelte';
import { openCampaign } from '../common/open-campaign';

export const IMAGES = 'image/jpeg,image/png,image/webp,image/avif,image/heic,image/gif,image/tiff,.heic,.heif,.avif';
/** The daemon's limit, checked here too so that the refusal does not wait for the upload. */
const MAX_MB = 300;
/** A larger picture could take more memory to show than a tablet has to spare. */
const MAX_PREVIEW_MB = 40;

interface Upload {
  name: string;
  sent: number;
  problem?: string;
  /** The file itself, as an address that this page can show it from. */
  preview?: string;
}

interface NewScene {
  scene: string;
  windows: number;
  /** Where a plain map's grid came from. */
  grid?: 'LINES' | 'NAME' | 'GUESS' | null;
}

/** A file's name as people would say it, cut to the daemon's limit. */
function titleOf(file: File, otherwise: string): string {
  return [
    ...(file.name
      .replace(/\.\w+$/, '')
      .replaceAll('_', ' ')
      .trim() || otherwise),
  ]
    .slice(0, 120)
    .join('');
}

/** The page's uploads, sent one at a time. One that fails stays in the list with its cause. */
class Uploads {
  list = $state<Upload[]>([]);
  /** Maps whose file does not say whether some openings are windows or open doors. */
  toAsk = $state<(NewScene & { name: string; campaign: string })[]>([]);
  /** By scene, the new maps whose grid the DM has not yet accepted. */
  gridSources = $state<Record<string, NewScene['grid']>>({});
  /** Counts the DM's presses and keys. */
  touches = 0;
  private last: Promise<unknown> = Promise.resolve();

  send<T>(table: Table, path: string, file: File): Promise<T | undefined> {
    const showable = /^image\/(jpeg|png|webp|gif|avif)$/.test(file.type) && file.size < MAX_PREVIEW_MB * 2 ** 20;
    this.list.push({ name: file.name, sent: 0, preview: showable ? URL.createObjectURL(file) : undefined });
    const upload = this.list.at(-1) as Upload;
    const run = async (): Promise<T | undefined> => {
      try {
        if (file.size > MAX_MB * 2 ** 20) throw new Error(`That is larger than the limit of ${MAX_MB} MB.`);
        const result = await table.http.upload<T>(path, file, (sent) => (upload.sent = sent));
        this.dismiss(upload);
        return result;
      } catch (fault) {
        upload.problem = (fault as Error).message;
      }
    };
    return (this.last = this.last.then(run)) as Promise<T | undefined>;
  }

  /** The new scene opens by itself only if the DM has touched nothing since choosing the file. */
  addScenes(table: Table, files: File[], kind: 'map' | 'picture'): void {
    const [campaign, touches] = [openCampaign(table), this.touches];
    for (const file of files) {
      const name = titleOf(file, 'Map');
      void this.send<NewScene>(
        table,
        `/api/scenes?${new URLSearchParams({ name, kind, campaign, open: 'false' })}`,
        file,
      ).then((added) => {
        if (!added) return;
        this.gridSources[added.scene] = added.grid;
        if (added.windows) this.toAsk.push({ ...added, name, campaign });
        const open = (): unknown => table.send({ action: 'open-scene', scene: added.scene });
        if (campaign !== openCampaign(table))
          table.say(`${name} is in ${table.view.get('campaign/', campaign)?.name}.`);
        else if (touches === this.touches) open();
        else table.say(`${name} is ready.`, { label: 'Open', run: open });
      });
    }
  }

  addSounds(table: Table, files: File[], kind: 'ambience' | 'effect'): void {
    const campaign = openCampaign(table);
    for (const file of files)
      void this.send(
        table,
        `/api/sounds?${new URLSearchParams({ name: titleOf(file, 'Sound'), kind, campaign })}`,
        file,
      );
  }

  dismiss(upload: Upload): void {
    if (upload.preview) URL.revokeObjectURL(upload.preview);
    this.list = this.list.filter((other) => other !== upload);
  }
}

export const uploads = new Uploads();
