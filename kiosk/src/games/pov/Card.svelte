<!-- A two-colour card. Seen from the far side of the table it is `mirrored`, so its ends still lie by the dial's. -->
<script lang="ts">
  import type { PovCard } from '../../protocol/pov';
  import { endColours } from './looks';
  import { shrinkToFit } from './shrinkToFit';

  let { card, mirrored = false }: { card: PovCard; mirrored?: boolean } = $props();
  const longest = $derived(Math.max(card.left.length, card.right.length));
</script>

<span
  class={['card', { mirrored }]}
  style="{endColours(card)}; --fit: {longest > 50 ? 0.7 : longest > 26 ? 0.86 : 1}"
  {@attach (box) => card && shrinkToFit(box)}
>
  <b class="left">{card.left}</b>
  <b class="right">{card.right}</b>
</span>

<style>
  .card {
    display: flex;
    min-width: 0;
    overflow: hidden;
    border-radius: 0.5em;
    box-shadow: 0 0.1em 0.4em #0008;
    color: var(--ink);
    animation: deal 260ms ease-out;
  }

  .mirrored {
    flex-direction: row-reverse;
  }

  b {
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-width: 0;
    padding: 0.2em 0.6em;
    background-image: linear-gradient(#fff4, transparent 60%);
    font-size: calc(var(--fit) * var(--shrink, 1) * 1em);
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .left {
    background-color: var(--left);
  }

  .right {
    background-color: var(--right);
  }

  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(0.8em);
    }
  }
</style>
