<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Picture from '../../Picture.svelte';
  import { useDesk } from '../desk.svelte';
  import FileButton from '../FileButton.svelte';
  import IconButton from '../IconButton.svelte';
  import { IMAGES, uploads } from '../uploads.svelte';

  let { hero }: { hero: string | null } = $props();
  const { table } = useDesk();
  let title = $state('');
  let text = $state('');
  let image = $state<string | null>(null);
  let busy = $state(false);
  const ready = $derived(!busy && !!(text.trim() || image));

  async function attach(file: File): Promise<void> {
    busy = true;
    image = (await uploads.send<{ media: string }>(table, '/api/handouts', file))?.media ?? image;
    busy = false;
  }

  async function keep(send: boolean): Promise<void> {
    const to = hero;
    busy = true;
    const { result: handout } = await table.send({ action: 'add-handout', title, text, image });
    busy = false;
    if (!handout) return;
    [title, text, image] = ['', '', null];
    if (send) void table.send({ action: 'send-handout', handout, hero: to });
  }
</script>

<input class="field" aria-label="Title" placeholder="Title, if you like" bind:value={title} />
<textarea class="field" aria-label="Text" placeholder="A letter, a riddle, a whisper…" rows="4" bind:value={text}
></textarea>
{#if image}
  <div class="line attached">
    <Picture path="/api/handouts/{image}" alt="The attached image" />
    <IconButton label="Remove the image" icon={X} onclick={() => (image = null)} />
  </div>
{/if}
<div class="line">
  <FileButton accept={IMAGES} onfiles={([file]) => attach(file)}>Image</FileButton>
  <button class="button grow" title="Keep for later" disabled={!ready} onclick={() => keep(false)}>Keep</button>
  <button class="button primary grow" disabled={!ready} onclick={() => keep(true)}>Send</button>
</div>

<style>
  textarea {
    resize: vertical;
  }

  .attached :global(img) {
    min-width: 0;
    max-height: 110px;
    border-radius: 8px;
    object-fit: contain;
  }
</style>
