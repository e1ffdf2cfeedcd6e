<!-- Reads players.json or a CSV, and shows who would join, stay and leave before anything changes. -->
<script lang="ts">
  import type { Recruit } from '../../../../protocol/tabletop';
  import { roster } from '../../party';
  import { useDesk } from '../desk.svelte';
  import FileButton from '../FileButton.svelte';
  import Form from '../Form.svelte';
  import { uploads } from '../uploads.svelte';

  const { table } = useDesk();
  let players = $state.raw<Recruit[]>([]);
  const isIn = (list: { name: string }[], name: string): boolean =>
    list.some((one) => one.name.toLowerCase() === name.toLowerCase());
  const leaving = $derived(
    roster(table)
      .filter(({ name }) => !isIn(players, name))
      .map(({ name }) => name),
  );

  async function preview(file: File): Promise<void> {
    players = (await uploads.send<{ players: Recruit[] }>(table, '/api/roster/preview', file))?.players ?? [];
  }
</script>

<FileButton accept=".json,.csv,.tsv,.txt" onfiles={([file]) => preview(file)}>Import</FileButton>
{#if players.length}
  <Form
    title="Import a roster"
    action="Replace the roster"
    submit={() => table.ask({ action: 'import-roster', players })}
    onclose={() => (players = [])}
  >
    <table>
      <thead><tr class="muted"><th>Name</th><th>Class</th><th>Change</th></tr></thead>
      <tbody>
        {#each players as { name, cls } (name)}
          <tr><td>{name}</td><td>{cls}</td><td class="muted">{isIn(roster(table), name) ? 'Stays' : 'New'}</td></tr>
        {/each}
      </tbody>
    </table>
    {#if leaving.length}<p class="problem">Leaving, with their tokens: {leaving.join(', ')}.</p>{/if}
  </Form>
{/if}

<style>
  table {
    border-collapse: collapse;
    text-align: left;
  }

  td {
    padding: 6px 8px 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
