<!-- The frame of the setting-up screen: the game's name and the way in, beside whatever is being arranged. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import JoinCodes from '../../screens/shared/JoinCodes.svelte';
  import Emblem from './Emblem.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="gathering">
  <header>
    <Emblem />
    <div class="join"><JoinCodes /></div>
  </header>
  <div class="arranging">{@render children()}</div>
</div>

<style>
  .gathering {
    display: flex;
    gap: 1.2em;
    height: 100%;
  }

  header {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.8em;
    width: 22%;
  }

  .join {
    flex: 1;
    container-type: size;
    font-size: max(12px, 0.75em);
  }

  /* With a code for the Wi-Fi as well, the two stand one above the other. */
  .join > :global(*) {
    flex-direction: column;
    gap: 0.5em;
    align-items: center;
    height: 100%;
  }

  .join :global(figure:only-child) {
    width: min(90cqw, 100cqh - 4em);
  }

  .arranging {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.6em;
    min-width: 0;
    min-height: 0;
  }

  @container (orientation: portrait) {
    .gathering {
      flex-direction: column;
    }

    header {
      flex-direction: row;
      width: auto;
      height: 24%;
    }

    header > :global(*) {
      flex: 1;
      min-width: 0;
    }

    .join > :global(*) {
      flex-direction: row;
    }
  }
</style>
