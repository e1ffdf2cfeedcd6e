<script lang="ts">
  import JoinCodes from '../../ui/JoinCodes.svelte';
  import SeatStrip from '../shared/SeatStrip.svelte';
</script>

<div class="idle">
  <h1>Centerpiece</h1>
  <JoinCodes />
  <SeatStrip />
</div>

<style>
  .idle {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 1.3em;
    justify-content: center;
    padding: 0 3em;
    container-type: size;
    background: var(--lamplight);
    font-size: min(2.7cqh, 1.9cqw);
  }

  h1 {
    color: var(--brass-light);
    font-size: 3em;
    text-align: center;
  }
</style>
