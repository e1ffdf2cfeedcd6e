<script lang="ts">
  import type { HeroView } from '../../../protocol/tabletop';
  import { describeCondition } from '../common/party';
  import { useDesk } from '../desk/desk.svelte';

  let { heroes }: { heroes: HeroView[] } = $props();
  const { table } = useDesk();
</script>

<table aria-label="The party's numbers">
  <thead><tr><th>Who</th><th>HP</th><th>AC</th><th title="Passive Perception">Perc.</th></tr></thead>
  <tbody>
    {#each heroes as { id, name } (id)}
      {const vitals = $derived(table.view.get('vitals/', id))}
      <tr>
        <th scope="row">
          {name} <small class="problem">{vitals?.conditions.map(describeCondition).join(', ')}</small>
        </th>
        <td>{vitals?.stats.hp}/{vitals?.stats.maxHp}</td><td>
          {table.view.get('effects/', id)?.ac ?? vitals?.stats.ac}
        </td><td>
          {table.view.get('sheet/', id)?.passivePerception}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    border-collapse: collapse;
    font-size: 14px;
    text-align: right;
  }
  thead {
    color: var(--muted);
    font-size: 12px;
  }
  th {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  th:first-child {
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  td {
    padding: 2px 0 2px 8px;
  }
</style>
