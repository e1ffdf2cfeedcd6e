<!-- What the box does not do of an action. -->
<script lang="ts">
  let { text }: { text: string | null | undefined } = $props();
</script>

{#if text}<p><i>Left to the DM:</i> {text}</p>{/if}

<style>
  p {
    color: var(--muted);
    font-size: 13px;
    line-height: 1.25;
  }
  i {
    color: var(--brass);
  }
</style>
