<!-- One room in the drawer, and how much of it is out of the fog. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Rating, Room } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { RATINGS } from '../monster/judging.svelte';
  import { reader } from '../note/reader.svelte';
  import { exposure, probesIn } from '../wall/exposure';

  let { id, room, rating }: { id: string; room: Room; rating?: Rating } = $props();
  const desk = useDesk();
  const lattice = $derived(desk.source.board?.lattice);
  const probes = $derived(lattice ? probesIn(room.outline, lattice) : []);
  const seen = $derived(desk.fog && exposure(probes, desk.fog));
  const show = (shown: boolean) => desk.send({ action: 'show-room', room: id, shown });
</script>

<li class="line" aria-label={room.name}>
  <button class="button quiet grow entry" onclick={() => reader.open('ROOM', id)}>
    <span class="clip">
      {room.name}<small>
        <b class={{ lit: seen !== 'Hidden' }}>{seen}</b>{rating && ` · ${RATINGS[rating]}`}{room.notes &&
          ` · ${room.notes.replace(/^[#>]+ |\*/gm, '')}`}
      </small>
    </span>
  </button>
  <IconButton
    label="Show {room.name}"
    caption="Show"
    icon={Eye}
    pressed={seen === 'Shown'}
    onclick={() => show(true)}
  />
  <IconButton label="Hide {room.name}" caption="Hide" icon={EyeOff} onclick={() => show(false)} />
</li>

<style>
  .lit {
    color: var(--brass-light);
  }
</style>
