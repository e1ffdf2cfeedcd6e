<script lang="ts">
  import { uploads } from './uploads.svelte';
</script>

<ul>
  {#each uploads.list as upload (upload)}
    <li class="line">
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
</ul>

<style>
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

  li {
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
