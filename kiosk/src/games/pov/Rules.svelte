<script lang="ts">
  import type { Edge } from '../../ui/edges';
  import Dialog from '../../ui/Dialog.svelte';

  let { edge, onclose }: { edge: Edge; onclose: () => void } = $props();
</script>

<Dialog title="How to play" {edge} {onclose} width={680}>
  <ol>
    <li><b>One of you takes a card</b> and peeks at a target, hidden somewhere between its two ends.</li>
    <li><b>They give one short clue</b> that sits just there. From spoon to fork, “risotto” might be the middle.</li>
    <li><b>The guessers argue,</b> turn the needle and lock it in.</li>
    <li><b>Slide the lid open.</b> The centre wedge scores 4, the next 3, the outer 2.</li>
  </ol>
  <p class="muted">
    <b>Teams:</b> before the lid opens, the other team calls which way the target lies from the needle. A right call earns
    1, unless the guessers scored 4. Score 4 and still trail, and you go again. First to 10 wins.
  </p>
  <p class="muted"><b>Together:</b> reach 16 in 7 cards. The centre scores 3, and adds a card.</p>
  <p class="muted"><b>Everyone:</b> all type a clue on their phones at once, and the table guesses them one by one.</p>
</Dialog>

<style>
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding-left: 1.3em;
    text-align: left;
  }

  p {
    text-align: left;
  }

  b,
  li::marker {
    color: var(--brass-light);
  }
</style>
