<!-- A screen with no game on it: the name under a lamp, and a few words or controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children?: Snippet } = $props();
</script>

<div class="splash">
  <header>
    <img src="/app/icon.svg" alt="" />
    <h1>Centerpiece</h1>
  </header>
  <div class="content stack">{@render children?.()}</div>
</div>

<style>
  .splash {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 28px 48px;
    place-content: safe center;
    align-items: center;
    padding: 20px;
    overflow: auto;
    background: var(--lamplight);
    text-align: center;
  }

  @media (min-height: 520px) {
    .splash {
      flex-flow: column nowrap;
    }
  }

  img {
    width: 84px;
    height: 84px;
    border-radius: 20px;
    box-shadow:
      0 0 0 1px var(--line),
      var(--shadow);
  }

  h1 {
    margin-top: 12px;
    color: var(--brass-light);
    font-family: Wordmark, Georgia, serif;
    font-size: 2em;
  }

  .content {
    width: min(100%, 340px);
    overflow-wrap: anywhere;
  }
</style>
