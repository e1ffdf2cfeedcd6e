<!-- Asks the DM about each character who stands on stairs to another scene. -->
<script lang="ts">
  import { useTable } from '../../../../link/table.svelte';

  const table = useTable();
  const asking = $derived(table.view.all('on-stairs/'));
  let declined = $state<string[]>([]);

  // Stepping off and on again asks again.
  $effect(() =>
    table.view.onChange((keys) => {
      if (declined.length) declined = declined.filter((id) => !keys.includes(`on-stairs/${id}`));
    }),
  );
</script>

{#each asking.filter(({ stairs }) => !declined.includes(stairs)) as { stairs, scene, destination, who } (stairs)}
  <li class="stack">
    <p>{who} is on the stairs to {table.view.get('scene/', destination)?.setting.name}.</p>
    <div class="line">
      <button class="button grow" onclick={() => table.send({ action: 'take-stairs', scene, stairs })}>
        Take the party
      </button>
      <button class="button quiet" onclick={() => declined.push(stairs)}>Not now</button>
    </div>
  </li>
{/each}
