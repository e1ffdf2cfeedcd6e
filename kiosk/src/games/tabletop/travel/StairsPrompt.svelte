<!-- Asks the DM about each character who stands on stairs to another scene. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';

  const table = useTable();
  const asking = $derived([...table.view.byId('on-stairs/')]);
  let declined = $state<string[]>([]);

  // Stepping off and on again asks again.
  $effect(() =>
    table.view.onChange((keys) => {
      if (declined.length) declined = declined.filter((id) => !keys.includes(`on-stairs/${id}`));
    }),
  );
</script>

{#each asking.filter(([key]) => !declined.includes(key)) as [key, { stairs, scene, destination, hero, who, alone }] (key)}
  <li class="stack">
    <p>{who} is on the stairs to {table.view.get('scene/', destination)?.setting.name}.</p>
    <div class="row">
      <button class="button grow" onclick={() => table.send({ action: 'take-stairs', scene, stairs, hero })}>
        <span class="clip">{alone ? 'Take' : 'Only'} {who}</span>
      </button>
      {#if !alone}<button class="button grow" onclick={() => table.send({ action: 'take-stairs', scene, stairs })}>
          Take the party
        </button>{/if}
      <button class="button quiet" onclick={() => declined.push(key)}>Not now</button>
    </div>
  </li>
{/each}
