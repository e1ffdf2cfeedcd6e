<!-- The frame of the setting-up screen: the game's name and the way in, beside whatever is being arranged. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import JoinCodes from '../../ui/JoinCodes.svelte';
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
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    justify-content: center;
    font-size: max(11px, 0.7em);
    --one-code: min(90cqw, 100cqh - 5em);
    --two-codes: min(80cqw, 50cqh - 8.6em);
  }

  /* With a code for the Wi-Fi as well, the two stand one above the other. */
  .join > :global(.codes) {
    flex-direction: var(--direction, column);
    gap: 0.4em;
    align-items: center;
  }

  /* Two codes need the emblem's room to be large enough to scan. */
  header:has(:global(.two)) > :global(:first-child) {
    display: none;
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

    .join {
      --two-codes: min(45cqw, 100cqh - 10em);
      /* Set here, because a query on its children would measure .join itself. */
      --direction: row;
    }
  }
</style>
