<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { asOneEdit } from '../board/edits';
  import { Draft } from '../../../ui/drafts.svelte';
  import { openCampaign } from '../common/open-campaign';
  import Picture from '../common/Picture.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { IMAGES, uploads } from '../desk/uploads.svelte';

  let { hero }: { hero: string | null } = $props();
  const { table } = useDesk();
  const key = `${openCampaign(table)}/handout`;
  const title = new Draft(`${key}/title`, '');
  const text = new Draft(`${key}/text`, '');
  const image = new Draft(`${key}/image`, '');
  let busy = $state(false);
  const ready = $derived(!busy && !!(text.value.trim() || image.value));

  async function attach(file: File): Promise<void> {
    busy = true;
    image.value = (await uploads.send<{ media: string }>(table, '/api/handouts', file))?.media ?? image.value;
    busy = false;
  }

  async function keep(send: boolean): Promise<void> {
    const to = hero;
    busy = true;
    const content = { title: title.value, text: text.value, image: image.value || null };
    await asOneEdit(
      table,
      async () => {
        const { result: handout } = await table.send({ action: 'add-handout', ...content });
        if (!handout) return;
        [title, text, image].forEach((draft) => draft.clear());
        if (send) void table.send({ action: 'send-handout', handout, hero: to });
      },
      send,
    );
    busy = false;
  }
</script>

<input class="field" aria-label="Title" placeholder="Title, if you like" bind:value={title.value} />
<textarea class="field" aria-label="Text" placeholder="A letter, a riddle, a whisper…" rows="4" bind:value={text.value}
></textarea>
{#if image.value}
  <div class="line attached">
    <Picture path="/api/handouts/{image.value}" alt="The attached image" />
    <IconButton label="Remove the image" icon={X} onclick={() => image.clear()} />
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
