<!-- What the panel would ask, on the television of a box that has no touch screen. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import ScreenCode from '../shared/ScreenCode.svelte';
  import SetUp from '../shared/SetUp.svelte';

  const table = useTable();
  const shown = $derived(table.view.get('screen-code'));
</script>

{#if shown && !table.view.get('door')?.hadDm}
  <section>
    <h2>Set up Centerpiece</h2>
    <p class="muted">This box has no touch screen, so use a phone or a laptop.</p>
    <SetUp />
  </section>
{:else if shown?.update}
  <section>
    <h2>Update the box?</h2>
    <p>The DM has sent version {shown.update}. Play pauses for a few minutes. Nothing is lost.</p>
    <ScreenCode label="To install it, type this code on the DM’s page" />
  </section>
{/if}

<style>
  section {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    justify-content: center;
    padding: 0 3em;
    container-type: size;
    background: var(--lamplight);
    font-size: min(2.7vh, 1.9vw);
    text-align: center;
  }

  h2 {
    color: var(--brass-light);
    font-size: 2.2em;
  }
</style>
