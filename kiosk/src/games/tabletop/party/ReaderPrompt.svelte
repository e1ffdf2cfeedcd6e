<!-- Tells the DM that a character has a new phone, and asks whether that may read its private handouts. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';

  const table = useTable();
  const news = $derived(table.view.all('reader/').filter((reader) => reader.news));
</script>

<!-- Not a sheet, so that it takes no keystroke or click that was meant for something else. -->
<ul aria-label="New players" aria-live="polite">
  {#each news as { seat, hero, withheld, byPanel } (hero)}
    {const answer = (approve: boolean) => table.send({ action: 'answer-reader', seat, hero, approve })}
    {const name = $derived(table.view.get('hero/', hero)?.name)}
    <li class="stack">
      <p>
        {byPanel ? `The table’s screen handed ${name} to another phone.` : `A phone has taken ${name}.`}
        {#if withheld}{withheld === 1 ? 'One private handout stays' : `${withheld} private handouts stay`} shut on it until
          you agree.{/if}
      </p>
      <div class="line">
        <button class="button grow" onclick={() => answer(false)}>{withheld ? 'Keep shut' : 'OK'}</button>
        {#if withheld}<button class="button primary grow" onclick={() => answer(true)}>Let them read</button>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    margin: 0;
    padding: 0;
  }

  li {
    gap: 8px;
    margin: 8px 10px 0;
    padding: 10px;
    border: 1px solid var(--brass);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
