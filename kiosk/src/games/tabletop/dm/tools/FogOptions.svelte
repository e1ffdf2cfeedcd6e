<script lang="ts">
  import { useDesk } from '../desk.svelte';

  const desk = useDesk();
</script>

<div class="line">
  <button class="button" aria-pressed={desk.reveal} onclick={() => (desk.reveal = true)}>Reveal</button>
  <button class="button" aria-pressed={!desk.reveal} onclick={() => (desk.reveal = false)}>Hide</button>
  <button class="button quiet" onclick={() => desk.send({ action: 'fill-fog', reveal: true })}>Reveal all</button>
  <button class="button quiet" onclick={() => desk.send({ action: 'fill-fog', reveal: false })}>Hide all</button>
</div>
