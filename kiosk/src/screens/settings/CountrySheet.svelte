<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { countries, countryName, initialOf } from './countries';

  const COMMON = ['AU', 'BR', 'CA', 'FR', 'DE', 'IT', 'JP', 'NL', 'PL', 'ES', 'GB', 'US'];
  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const initials = [...new Set(countries.map(initialOf))];
  let initial = $state<string>();

  async function pick(country: string): Promise<void> {
    if ((await table.send({ action: 'set-country', country })).ok) onclose();
  }
</script>

<Dialog title="Where is this box?" {onclose} width={760}>
  <p class="muted">Its Wi-Fi needs the country, to use the channels that are allowed there.</p>
  <div class="initials" role="group" aria-label="First letter">
    {#each initials as letter (letter)}
      <button class="button quiet" aria-pressed={letter === initial} onclick={() => (initial = letter)}>
        {letter}
      </button>
    {/each}
  </div>
  <div class="countries">
    {#each initial ? countries.filter((code) => initialOf(code) === initial) : COMMON as code (code)}
      <button class="button" onclick={() => pick(code)}>{countryName(code)}</button>
    {/each}
  </div>
</Dialog>

<style>
  .initials {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(52px, 1fr));
  }

  .countries {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
    gap: 8px;
    align-content: start;
    height: min(260px, 100cqh - 270px);
    min-height: 148px;
    overflow-y: auto;
    touch-action: pan-y;
  }

  .countries button {
    padding: 0 0.4em;
    line-height: 1.1;
  }
</style>
