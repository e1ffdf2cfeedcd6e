<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import PenRow from './PenRow.svelte';

  const desk = useDesk();
  const { table } = desk;
  const rules = $derived(table.view.get('house-rules')?.rules);
  const drawings = $derived(desk.source.idsIn([...table.view.byId('drawing/').keys()], ''));

  function toggle(): void {
    if (rules)
      void table.send({
        action: 'set-house-rules',
        rules: { ...rules, playersDraw: !rules.playersDraw },
        only: ['playersDraw'],
      });
  }

  function wipe(): void {
    void desk.offerUndo(desk.send({ action: 'erase', drawings, templates: [] }), 'Wiped the drawings.');
  }
</script>

<PenRow />
<div class="line">
  <button class="button" aria-pressed={!!rules?.playersDraw} onclick={toggle}>Players may draw</button>
  <button class="button quiet" disabled={!drawings.length} onclick={wipe}>Wipe all</button>
</div>
