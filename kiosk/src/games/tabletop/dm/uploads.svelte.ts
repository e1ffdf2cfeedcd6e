import type { Table } from '../../../link/table.svelte';

export const IMAGES = 'image/jpeg,image/png,image/webp,image/avif,image/heic,.heic,.heif,.avif';
/** The daemon's limit, checked here too so that the refusal does not wait for the upload. */
const MAX_MB = 300;

interface Upload {
  name: string;
  sent: number;
  problem?: string;
}

/** A file's name as people would say it, cut to the daemon's limit. */
export function titleOf(file: File, otherwise: string): string {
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
  private last: Promise<unknown> = Promise.resolve();

  send<T>(table: Table, path: string, file: File): Promise<T | undefined> {
    this.list.push({ name: file.name, sent: 0 });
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

  addScenes(table: Table, files: File[], kind: 'map' | 'picture', folder = ''): void {
    for (const file of files) {
      const name = titleOf(file, 'Map');
      void this.send(table, `/api/scenes?${new URLSearchParams({ name, folder, kind })}`, file);
    }
  }

  dismiss(upload: Upload): void {
    this.list = this.list.filter((other) => other !== upload);
  }
}

export const uploads = new Uploads();
