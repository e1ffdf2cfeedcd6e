<!-- Reads players.json or a CSV, and shows who would join, stay and leave before anything changes. -->
<script lang="ts">
  import type { Recruit } from '../../../protocol/tabletop';
  import ColumnPicker from '../../../ui/ColumnPicker.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { SheetPreview } from '../../../ui/sheetPreview.svelte';
  import { roster } from '../common/party';
  import { signed } from '../../../ui/signed';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';

  const FIELDS = { name: 'Name', cls: 'Class', hp: 'HP', ac: 'AC', initiative: 'Initiative' };
  const { table } = useDesk();
  const preview = new SheetPreview<{ players: Recruit[] }>(table.http, '/api/roster');
  const players = $derived(preview.result?.players ?? []);
  const isIn = (list: { name: string }[], name: string): boolean =>
    list.some((one) => one.name.toLowerCase() === name.toLowerCase());
  const leaving = $derived(
    roster(table)
      .filter(({ name }) => !isIn(players, name))
      .map(({ name }) => name),
  );

  function numbers({ hp, ac, initiative }: Recruit): string {
    return [
      hp != null && `${hp} HP`,
      ac != null && `AC ${ac}`,
      initiative != null && `${signed(initiative)} initiative`,
    ]
      .filter(Boolean)
      .join(', ');
  }

  async function replace(): Promise<void> {
    preview.problem = (await table.ask({ action: 'import-roster', players })).message;
    if (!preview.problem) preview.read(null);
  }
</script>

<FileButton accept=".json,.csv,.tsv,.txt" onfiles={([file]) => preview.read(file)}>Import</FileButton>
{#if preview.source}
  <Dialog title="Import a roster" holdsWork width={680} onclose={() => preview.read(null)}>
    {#if preview.sample}
      <ColumnPicker sample={preview.sample} fields={FIELDS} onchange={(columns) => (preview.columns = columns)} />
    {/if}
    {#if players.length}
      <table aria-label="Preview">
        <thead><tr class="muted"><th>Name</th><th>Class</th><th>Change</th></tr></thead>
        <tbody>
          {#each players as player (player.name)}
            <tr>
              <td>{player.name}</td>
              <td>{player.cls} <small class="muted">{numbers(player)}</small></td>
              <td class="muted">{isIn(roster(table), player.name) ? 'Stays' : 'New'}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if leaving.length}<p class="problem">Leaving, with their tokens: {leaving.join(', ')}.</p>{/if}
    {/if}
    {#if preview.problem}<p class="problem" role="alert">{preview.problem}</p>{/if}
    <button class="button primary" disabled={!players.length} onclick={replace}>Replace the roster</button>
  </Dialog>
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
