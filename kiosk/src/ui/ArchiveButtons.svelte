<!-- Saves something large to a file, or sends such a file to the box, with progress. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Upload from '@lucide/svelte/icons/upload';
  import { useTable } from '../link/table.svelte';

  interface Props {
    save: { label: string; path: string; fileName: string };
    /** With a `warning`, the file is sent only after a second click. */
    load: { label: string; path: string; done: string; warning?: string };
  }

  let { save, load }: Props = $props();
  const table = useTable();
  let picker = $state<HTMLInputElement>();
  let waiting = $state.raw<File>();
  let progress = $state<number>();
  let problem = $state<string>();

  async function work(job: (onProgress: (fraction: number) => void) => Promise<unknown>, done: string): Promise<void> {
    problem = waiting = undefined;
    progress = 0;
    try {
      await job((fraction) => (progress = fraction));
      table.say(done);
    } catch (error) {
      problem = (error as Error).message;
    }
    progress = undefined;
  }

  function download(): void {
    void work(async (onProgress) => {
      const href = URL.createObjectURL(await table.http.download(save.path, onProgress));
      Object.assign(document.createElement('a'), { href, download: save.fileName }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }, `Saved as ${save.fileName}.`);
  }

  function upload(file: File): void {
    void work((onProgress) => table.http.upload(load.path, file, onProgress), load.done);
  }

  function picked(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    problem = undefined;
    if (load.warning) waiting = file;
    else if (file) upload(file);
  }
</script>

<div class="row">
  <button class="button" disabled={progress !== undefined} onclick={download}>
    <Download size={18} />{save.label}
  </button>
  <button class="button" disabled={progress !== undefined} onclick={() => picker?.click()}>
    <Upload size={18} />{load.label}
  </button>
  <input
    bind:this={picker}
    type="file"
    hidden
    aria-label="{load.label}: file"
    onchange={(event) => picked(event.currentTarget)}
  />
  {#if progress !== undefined}<progress value={progress} aria-label="Progress"></progress>{/if}
</div>
{#if waiting}
  {const file = $derived(waiting)}
  <p role="alert">{file.name}: {load.warning}</p>
  <div class="row">
    <button class="button primary" onclick={() => upload(file)}>Go ahead</button>
    <button class="button" onclick={() => (waiting = undefined)}>Cancel</button>
  </div>
{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  progress {
    flex: 1;
    accent-color: var(--brass);
  }
</style>
