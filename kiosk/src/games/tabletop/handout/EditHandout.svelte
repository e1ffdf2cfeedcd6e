<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { Handout } from '../../../protocol/tabletop';
  import Picture from '../common/Picture.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';
  import Form from '../desk/Form.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { IMAGES, uploads } from '../desk/uploads.svelte';

  let { handout, onclose }: { handout: Handout; onclose: () => void } = $props();
  const { table } = useDesk();
  const was = untrack(() => ({ title: handout.title, text: handout.text, image: handout.image }));
  let { title, text, image } = $state({ ...was });
  const entry = $derived(table.view.get('library/', handout.id));
  let attaching: Promise<unknown> | undefined;

  async function attach(file: File): Promise<void> {
    image = (await uploads.send<{ media: string }>(table, '/api/handouts', file))?.media ?? image;
  }

  async function submit() {
    await attaching;
    return table.ask({ action: 'edit-handout', handout: handout.id, title, text, image, was });
  }
</script>

<Form title="Edit the handout" draft={handout.id} action="Save" {submit} {onclose}>
  <label class="labelled">Title<input class="field" bind:value={title} /></label>
  <label class="labelled">Text<textarea class="field" rows="8" bind:value={text}></textarea></label>
  <div class="line">
    <FileButton accept={IMAGES} onfiles={([file]) => (attaching = attach(file))}>Image</FileButton>
    {#if image}
      <Picture path="/api/handouts/{image}" alt="The attached image" />
      <IconButton label="Remove the image" icon={X} onclick={() => (image = null)} />
    {/if}
  </div>
  {#if entry?.everyone || entry?.heroes.length}<p class="muted">
      It has been sent, and changes for those who have it too.
    </p>{/if}
</Form>

<style>
  div :global(img) {
    min-width: 0;
    max-height: 110px;
    border-radius: 8px;
    object-fit: contain;
  }
</style>
