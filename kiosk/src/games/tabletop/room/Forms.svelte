<!-- The sheets of a room and of a trap, which both the map and the drawer open. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Peril } from '../../../protocol/tabletop';
  import Choice from '../../../ui/Choice.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import Form from '../desk/Form.svelte';
  import { drafting } from '../wall/drafting.svelte';

  const EFFECTS: [Peril, string][] = [
    ['PIT', 'Pit'],
    ['FIRE', 'Fire'],
    ['FLASH', 'Flash'],
  ];
  const desk = useDesk();

  /** A saved room or trap as it was when its form opened. */
  let was: object | undefined;

  $effect.pre(() => {
    const { room, trap } = drafting;
    was = untrack(() => (room?.room || trap?.trap ? { ...(room ?? trap) } : undefined));
  });

  function removeRoom(): void {
    const { scene = '', room, name } = drafting.room ?? {};
    void desk.offerUndo(desk.table.send({ action: 'remove-room', scene, room: room ?? '' }), `Deleted ${name}.`);
  }

  function removeTrap(): void {
    const { scene = '', trap, name } = drafting.trap ?? {};
    void desk.offerUndo(desk.table.send({ action: 'remove-trap', scene, trap: trap ?? '' }), `Deleted ${name}.`);
  }
</script>

{#if drafting.room}
  {const room = $derived(drafting.room)}
  <Form
    title="Room"
    draft={room.room ?? room.scene}
    action="Save"
    submit={() => desk.table.ask({ action: 'save-room', ...room, was })}
    onremove={room.room ? removeRoom : undefined}
    onclose={() => (drafting.room = undefined)}
  >
    <label class="labelled">Name<input class="field" bind:value={room.name} /></label>
    <label class="labelled">Private notes<textarea class="field" rows="8" bind:value={room.notes}></textarea></label>
  </Form>
{:else if drafting.trap}
  {const trap = $derived(drafting.trap)}
  <Form
    title="Trap"
    draft={trap.trap ?? trap.scene}
    action="Save"
    submit={() => desk.table.ask({ action: 'save-trap', ...trap, was })}
    onremove={trap.trap ? removeTrap : undefined}
    onclose={() => (drafting.trap = undefined)}
  >
    <label class="labelled">Name<input class="field" bind:value={trap.name} /></label>
    <Choice label="Effect" value={trap.kind} options={EFFECTS} onchange={(kind) => (trap.kind = kind)} />
  </Form>
{/if}
