<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';
  import { brush } from './brush.svelte';

  const desk = useDesk();
</script>

<div class="line">
  <button class="button" aria-pressed={brush.reveal} onclick={() => (brush.reveal = true)}>Reveal</button>
  <button class="button" aria-pressed={!brush.reveal} onclick={() => (brush.reveal = false)}>Hide</button>
  <button class="button quiet" onclick={() => desk.send({ action: 'fill-fog', reveal: true })}>Reveal all</button>
  <button class="button quiet" onclick={() => desk.send({ action: 'fill-fog', reveal: false })}>Hide all</button>
</div>
