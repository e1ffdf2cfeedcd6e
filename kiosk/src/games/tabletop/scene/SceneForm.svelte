<!-- Renames, files or deletes a scene; or without one, starts a blank grid. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Reply } from '../../../link/messages';
  import type { SceneCardView } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';

  let { scene, folders, onclose }: { scene?: SceneCardView; folders: string[]; onclose: () => void } = $props();
  const desk = useDesk();
  const was = untrack(() => scene && { name: scene.setting.name, folder: scene.setting.folder });
  let name = $state(was?.name ?? 'Blank grid');
  let folder = $state(was?.folder ?? '');
  let cols = $state(30);
  let rows = $state(20);

  function submit(): Promise<Reply> {
    return desk.table.ask(
      scene
        ? { action: 'rename-scene', scene: scene.id, name, folder, was }
        : { action: 'add-blank-scene', name, folder, cols, rows },
    );
  }

  function remove(): void {
    if (scene)
      void desk.offerUndo(
        desk.table.send({ action: 'remove-scene', scene: scene.id }),
        `Deleted ${scene.setting.name}.`,
      );
  }
</script>

<Form
  title={scene ? 'Scene' : 'A blank grid'}
  action={scene ? 'Save' : 'Create'}
  draft={scene?.id ?? 'new'}
  {submit}
  onremove={scene && remove}
  {onclose}
>
  <label class="labelled">Name<input class="field" bind:value={name} /></label>
  <label class="labelled">Folder<input class="field" list="folders" placeholder="None" bind:value={folder} /></label>
  <datalist id="folders">
    {#each folders.filter(Boolean) as value (value)}<option {value}></option>{/each}
  </datalist>
  {#if !scene}
    <div class="line">
      <label class="labelled">Columns<input class="field" type="number" required bind:value={cols} /></label>
      <label class="labelled">Rows<input class="field" type="number" required bind:value={rows} /></label>
    </div>
  {/if}
</Form>
