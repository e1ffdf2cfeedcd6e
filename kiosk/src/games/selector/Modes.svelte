<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Users from '@lucide/svelte/icons/users';
  import { useTable } from '../../link/table.svelte';
  import type { DrawOptions } from '../../protocol/selector';
  import type { Edge } from '../../ui/edges';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  const MODES = [
    { mode: 'FIRST', title: 'First player', icon: Crown, most: 9 },
    { mode: 'WINNERS', title: 'Winners', icon: Sparkles, most: 9 },
    { mode: 'TEAMS', title: 'Teams', icon: Users, most: 5 },
    { mode: 'ORDER', title: 'Turn order', icon: ListOrdered, most: 9 },
  ] as const;
  let { options, edge, onclose }: { options: DrawOptions; edge: Edge; onclose: () => void } = $props();
  const table = useTable();
  const points = navigator.maxTouchPoints;
  const counted = $derived(MODES.slice(1, 3).find(({ mode }) => mode === options.mode));

  function set(change: Partial<DrawOptions>): void {
    void table.send({ action: 'set-draw-options', options: { ...options, ...change }, only: Object.keys(change) });
  }
</script>

<Dialog title="What to draw" {edge} {onclose} width={560}>
  <div class="modes">
    {#each MODES as choice (choice.mode)}
      <button class="button" aria-pressed={choice.mode === options.mode} onclick={() => set({ mode: choice.mode })}>
        <choice.icon size={28} />{choice.title}
      </button>
    {/each}
  </div>
  {#if counted}
    <Stepper
      label="How many {counted.title.toLowerCase()}"
      value={options.count}
      min={2}
      max={counted.most}
      onchange={(count) => set({ count })}
    />
  {/if}
  {#if points < 10 || options.tap}
    <div class="tap">
      <button class="button" aria-pressed={options.tap} onclick={() => set({ tap: !options.tap })}>Tap mode</button>
      <p class="muted">
        For more players than {points > 1
          ? `the ${points} fingers that this screen can follow`
          : 'this screen can follow at once'}. A print stays when you lift, and a second tap removes it.
      </p>
    </div>
  {/if}
  <button class="button primary" onclick={onclose}>Ready</button>
</Dialog>

<style>
  .modes {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }

  .modes button {
    flex-direction: column;
    height: 92px;
    padding: 0;
  }

  .tap {
    display: flex;
    gap: 14px;
    align-items: center;
  }
</style>
