<!-- What the DM runs a prepared scene with: its sight, rooms and traps. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Zap from '@lucide/svelte/icons/zap';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import AmbientSwitch from '../light/AmbientSwitch.svelte';
  import { judging } from '../monster/judging.svelte';
  import { byName } from '../common/search';
  import { drafting } from '../wall/drafting.svelte';
  import RangeField from '../sight/RangeField.svelte';
  import RoomRow from './RoomRow.svelte';

  const desk = useDesk();
  const { view } = desk.table;
  const judged = judging(desk);
  const sight = $derived(view.get('sight')?.sight);
  const rooms = $derived(view.all('room/').sort((a, b) => byName(a.room.name, b.room.name)));
  const traps = $derived(view.all('trap/').sort((a, b) => byName(a.trap.name, b.trap.name)));
</script>

{#if sight}
  {const { on, feet } = $derived(sight)}
  <div class="line">
    <button class="button" aria-pressed={on} onclick={() => desk.send({ action: 'set-sight', on: !on, only: ['on'] })}>
      Sight
    </button>
    <RangeField
      label="Range"
      empty="No limit"
      {feet}
      onchange={(range) => desk.send({ action: 'set-sight', on, feet: range, only: ['feet'] })}
    />
  </div>
  <p class="note">
    {on ? 'The party lifts the fog, and sees only the monsters in its sight.' : 'Sight is off: only you lift the fog.'}
  </p>
  <AmbientSwitch />
{/if}
<h2>Rooms</h2>
<ul class="rows">
  {#each rooms as { id, room } (id)}
    <RoomRow {id} {room} rating={judged.now?.rooms.find((one) => one.room === id)?.difficulty.rating} />
  {:else}
    <li class="note">Mark a room with the Rooms tool, to keep notes on it and show it with one tap.</li>
  {/each}
</ul>
<h2>Traps</h2>
<ul class="rows">
  {#each traps as { id, trap } (id)}
    {const { sprung, victim, ...shape } = $derived(trap)}
    {const verb = $derived(sprung ? 'Reset' : 'Spring')}
    <li class="line">
      <button
        class="button quiet grow entry"
        onclick={() => (drafting.trap = { scene: desk.scene?.id ?? '', trap: id, ...shape })}
      >
        <span class="clip">
          {trap.name}<small>{victim ? `Sprung by ${victim}` : sprung ? 'Sprung' : 'Armed'}</small>
        </span>
      </button>
      <IconButton
        label="{verb} {trap.name}"
        caption={verb}
        icon={sprung ? RotateCcw : Zap}
        onclick={() => desk.send({ action: 'spring-trap', trap: id, sprung: !sprung })}
      />
    </li>
  {:else}
    <li class="note">Lay one with the Traps tool.</li>
  {/each}
</ul>

<style>
  h2 {
    margin-top: 8px;
  }
</style>
