<!-- The whole object, with the round's card in its base. It is as wide as fits its parent, and two thirds as tall. -->
<script lang="ts">
  import { noFling } from '../../../ui/noFling';
  import Card from '../Card.svelte';
  import { endColours } from '../looks';
  import type { Pov } from '../pov.svelte';
  import Housing from './Housing.svelte';
  import Lid from './Lid.svelte';
  import Needle from './Needle.svelte';
  import Wedges from './Wedges.svelte';

  let { pov }: { pov: Pov } = $props();
  const card = $derived(pov.stage === 'CHOOSE' ? undefined : pov.round?.cards[0]);
  const target = $derived(pov.table.view.get('pov-target'));
  const open = $derived(target?.target != null && (pov.stage === 'SCORED' || pov.peeking));
</script>

<div class="room">
  <div class="dial" style={endColours(card)}>
    <div class="half" {@attach noFling}>
      <Housing />
      {#if open && target?.target != null}<Wedges wedges={target.wedges} target={target.target} />{/if}
      <Lid {pov} {open} />
      <Needle {pov} />
    </div>
    <div class="base">
      <i class="left"></i><i class="right"></i>
      <div class="slot">
        {#if card}{#key card.left}<Card {card} />{/key}{/if}
      </div>
    </div>
  </div>
</div>

<style>
  .room {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }

  .dial {
    width: min(100cqw, 146cqh, (100cqh - 62px) * 1.76);
    container-type: inline-size;
  }

  .half {
    position: relative;
    height: 50cqw;
  }

  .base {
    position: relative;
    margin: 0 1.2cqw;
    padding: 5.6cqw 2.4cqw 1.6cqw;
    border: 0.4cqw solid #b98d3c;
    border-radius: 1cqw 1cqw 3.4cqw 3.4cqw;
    background: linear-gradient(#27806a, #175646 2cqw, #0e382f);
    box-shadow:
      0 1.4cqw 3cqw #000b,
      inset 0 0.4cqw 0.3cqw #fff3;
  }

  /* Inlays lead from each end of the scale to its half of the card. */
  i {
    position: absolute;
    top: 0;
    width: 7cqw;
    height: 5.7cqw;
  }

  .left {
    left: 10.4cqw;
    background: var(--left);
    clip-path: polygon(39% 0, 61% 0, 100% 100%, 0 100%);
  }

  .right {
    right: 10.4cqw;
    background: var(--right);
    clip-path: polygon(39% 0, 61% 0, 100% 100%, 0 100%);
  }

  .slot {
    position: relative;
    display: grid;
    min-height: max(56px, 10cqw);
    border-radius: 1.8cqw;
    background: #082019;
    font-size: max(17px, 3.3cqw);
  }

  .slot:empty::before {
    content: 'POV';
    place-self: center;
    color: var(--brass);
    font: 1.6em var(--font-display);
    letter-spacing: 0.3em;
  }
</style>
