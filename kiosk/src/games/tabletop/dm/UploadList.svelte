<script lang="ts">
  import { useTable } from '../../../link/table.svelte';
  import { openCampaign } from '../common/open-campaign';
  import GridNews from '../scene/GridNews.svelte';
  import StairsPrompt from '../travel/StairsPrompt.svelte';
  import { uploads } from '../desk/uploads.svelte';

  const table = useTable();

  function answer(scene: string, doors: boolean): void {
    uploads.toAsk = uploads.toAsk.filter((map) => map.scene !== scene);
    if (doors) void table.send({ action: 'make-windows-doors', scene });
  }
</script>

<ul>
  {#each uploads.list as upload (upload)}
    <li class="line">
      {#if upload.preview && upload === uploads.list.find(({ problem }) => !problem)}<img
          src={upload.preview}
          alt="Preview of {upload.name}"
          decoding="async"
        />{/if}
      <span class="grow">
        <b class="clip">{upload.name}</b>
        {#if upload.problem}
          <span class="problem" role="alert">{upload.problem}</span>
        {:else if upload.sent < 1}
          <progress aria-label="Uploading" value={upload.sent}></progress>
        {:else}
          <progress aria-label="Preparing the image"></progress>
        {/if}
      </span>
      {#if upload.problem}<button class="button" onclick={() => uploads.dismiss(upload)}>OK</button>{/if}
    </li>
  {/each}
  {#each uploads.toAsk.filter(({ campaign }) => campaign === openCampaign(table)) as { scene, name, windows } (scene)}
    <li class="stack">
      <p>
        <b class="clip">{name}</b>The file leaves {windows === 1 ? 'one opening' : `${windows} openings`} unclosed. Windows,
        or open doors?
      </p>
      <div class="line">
        <button class="button grow" onclick={() => answer(scene, false)}>Windows</button>
        <button class="button grow" onclick={() => answer(scene, true)}>Open doors</button>
      </div>
    </li>
  {/each}
  <GridNews />
  <StairsPrompt />
</ul>

<style>
  img {
    flex: none;
    width: 128px;
    height: 80px;
    border-radius: 6px;
    object-fit: cover;
  }

  ul {
    position: absolute;
    /* Clear of a notice. */
    bottom: 92px;
    left: 50%;
    display: grid;
    gap: 6px;
    width: min(90%, 420px);
    max-height: 50%;
    margin: 0;
    padding: 0;
    overflow: auto;
    translate: -50%;
  }

  ul > :global(li) {
    min-width: 0;
    padding: 10px 14px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--surface);
  }

  b,
  progress {
    display: block;
    width: 100%;
    accent-color: var(--brass);
  }
</style>
