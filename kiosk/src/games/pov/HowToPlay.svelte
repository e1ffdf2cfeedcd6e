<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import type { Edge } from '../../ui/edges';
  import Lazy from '../../ui/Lazy.svelte';

  let { edge = 'bottom', labelled = false }: { edge?: Edge; labelled?: boolean } = $props();
  let open = $state(false);
</script>

<button class={['button', { icon: !labelled }]} aria-label="How to play" onclick={() => (open = true)}>
  <CircleQuestionMark size={20} />{#if labelled}How to play{/if}
</button>
{#if open}
  <Lazy load={() => import('./Rules.svelte')} props={{ edge, onclose: () => (open = false) }} />
{/if}
