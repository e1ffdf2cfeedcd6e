<!-- The table's screen has no keyboard of its own. -->
<script lang="ts">
  import ArrowBigUp from '@lucide/svelte/icons/arrow-big-up';
  import Delete from '@lucide/svelte/icons/delete';

  const LETTERS = ['1234567890', 'qwertyuiop', "asdfghjkl'", 'zxcvbnm,.-'];
  const PAGES = [LETTERS, ['!@#$%^&*()', '_=+[]{}\\|~', ';:"<>/?`£€', 'äöüßéèçñåø']];

  interface Props {
    value: string;
    /** Whether the first letter is a capital, as for a name and not for a password. */
    capitalise?: boolean;
    digits?: boolean;
  }

  let { value = $bindable(), capitalise = true, digits = false }: Props = $props();
  let page = $state(0);
  let shifted = $derived(capitalise && value === '');
  const rows = $derived(digits ? ['12345', '67890'] : (PAGES[page] ?? LETTERS));

  function shown(key: string): string {
    return shifted && key !== 'ß' ? key.toUpperCase() : key;
  }
</script>

<div class="keyboard" role="group" aria-label="Keyboard">
  {#each rows as row (row)}
    <div>
      {#each row as key (key)}
        <button type="button" class="button" onclick={() => (value += shown(key))}>{shown(key)}</button>
      {/each}
    </div>
  {/each}
  <div>
    {#if !digits}
      <button
        type="button"
        class="button"
        aria-label="Shift"
        aria-pressed={shifted}
        onclick={() => (shifted = !shifted)}
      >
        <ArrowBigUp />
      </button>
      <button type="button" class="button" onclick={() => (page = 1 - page)}>{page ? 'abc' : '#+é'}</button>
      <button type="button" class="button space" onclick={() => (value += ' ')}>Space</button>
    {/if}
    <button type="button" class="button" aria-label="Delete" onclick={() => (value = [...value].slice(0, -1).join(''))}>
      <Delete />
    </button>
  </div>
</div>

<style>
  .keyboard,
  .keyboard div {
    display: flex;
    gap: 4px;
  }

  .keyboard {
    flex-direction: column;
  }

  button {
    flex: 1;
    min-width: 0;
    height: clamp(var(--touch), 8cqh, 60px);
    padding: 0;
    border-radius: 8px;
    font-size: 1.15em;
  }

  .space {
    flex: 3;
  }
</style>
