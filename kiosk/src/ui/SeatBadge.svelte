<script lang="ts">
  import { initial, seatColour } from './seats';

  let { seat, away = false }: { seat: { name: string; number: number }; away?: boolean } = $props();
</script>

<span class={{ away }} style:--colour={seatColour(seat.number)} aria-hidden="true">{initial(seat.name)}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 1.8em;
    height: 1.8em;
    border: 2px solid var(--colour);
    border-radius: 50%;
    background: var(--colour);
    color: var(--ink);
    font-weight: 800;
    line-height: 1;
  }

  .away {
    border-style: dashed;
    background: var(--ground);
    color: var(--colour);
  }
</style>
