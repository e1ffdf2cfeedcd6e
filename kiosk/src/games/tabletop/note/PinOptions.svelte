<script lang="ts">
  import { useDesk } from '../desk/desk.svelte';

  let { id }: { id: string } = $props();
  const desk = useDesk();
  const { view } = desk.table;
  const pin = $derived(view.get('pin/', id)?.pin);
</script>

{#if pin}
  <div class="row">
    <button
      class="button"
      aria-pressed={pin.shown}
      onclick={() => desk.send({ action: 'edit-pin', pin: id, shown: !pin.shown })}
    >
      Show to players
    </button>
    <button
      class="button"
      aria-pressed={pin.style === 'LABEL'}
      onclick={() => desk.send({ action: 'edit-pin', pin: id, style: pin.style === 'LABEL' ? 'PIN' : 'LABEL' })}
    >
      As a label
    </button>
    {#if pin.shown}
      <p class="note">
        {view.get('sign/', `desk/${id}`) ? 'They get its name, never its note.' : 'It shows once they see its ground.'}
      </p>
    {/if}
  </div>
{/if}

<style>
  div {
    margin-bottom: 8px;
  }
</style>
