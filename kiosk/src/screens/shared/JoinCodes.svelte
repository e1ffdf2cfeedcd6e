<!-- How to get in. Sized in em, so the projector can show it large. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Qr from '../../ui/Qr.svelte';

  const table = useTable();
  const url = $derived(table.view.get('lobby')?.joinUrl ?? '');
</script>

<div class="codes">
  {#if url}
    <figure>
      <Qr text={url} label="QR code that opens the game" />
      <figcaption>
        <strong>Scan to join</strong>
        <span>{url.replace(/^http:\/\/|\/$/g, '')}</span>
      </figcaption>
    </figure>
  {/if}
</div>

<style>
  .codes {
    display: flex;
    gap: 3em;
    justify-content: center;
  }

  figure {
    width: min(15em, 46cqh);
    margin: 0;
    text-align: center;
  }

  figcaption {
    display: grid;
    margin-top: 0.6em;
  }

  strong {
    color: var(--brass-light);
    font-size: 1.2em;
  }
</style>
