<!-- The buttons that the daemon says this screen may press now. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { Edge } from '../../ui/edges';
  import Lazy from '../../ui/Lazy.svelte';
  import { endColours } from './looks';
  import PeekButton from './PeekButton.svelte';
  import type { Pov } from './pov.svelte';
  import { shrinkToFit } from './shrinkToFit';

  let { pov, edge = 'bottom' }: { pov: Pov; edge?: Edge } = $props();
  const card = $derived(pov.round?.cards[0]);
  const ownsLiveTarget = $derived(
    pov.table.screen === 'player' && pov.stage !== 'SCORED' && pov.table.view.get('pov-target')?.target != null,
  );
  let typingFor = $state<string>();

  async function give(clue: string): Promise<string | undefined> {
    return (await pov.table.ask({ action: 'give-clue', round: pov.id, clue })).message;
  }
</script>

{#if pov.may('SKIP') && pov.owner?.hasPhone && !pov.owner.online}
  <button class="button" data-about={pov.id} onclick={() => pov.do('skip-owner')}>Skip them</button>
{/if}
{#if ownsLiveTarget || pov.may('PEEK')}{#key pov.id}<PeekButton {pov} />{/key}{/if}
{#if pov.may('CLUE')}
  <button class={['button', { primary: pov.writing }]} onclick={() => (typingFor = pov.id)}>Type a clue</button>
  {#if !pov.writing}<button class="button primary" onclick={() => give('')}>I said it aloud</button>{/if}
  {#if typingFor === pov.id}
    <Lazy
      load={() => import('../../ui/TextSheet.svelte')}
      props={{
        title: 'Your clue',
        about: pov.id,
        action: 'Give it',
        edge,
        onsubmit: give,
        onclose: () => (typingFor = undefined),
      }}
    />
  {/if}
{:else if pov.may('BEGIN')}
  <button class="button" onclick={() => pov.do('next-pov-round')}>Start without them</button>
{:else if pov.may('TURN')}
  <button class="button primary" onclick={() => pov.do('lock-needle')}><Lock size="1.1em" />Lock it in</button>
{:else if pov.may('CALL') && card}
  <div class={['ends', edge]} style={endColours(card)} role="group" aria-label="Call an end">
    {#each [['LEFT', 'left'], ['RIGHT', 'right']] as const as [end, side] (end)}
      <button
        class="button"
        style:background="var(--{side})"
        {@attach shrinkToFit}
        onclick={() => pov.table.send({ action: 'call-end', round: pov.id, end })}
      >
        <small>Towards</small>{card[side]}
      </button>
    {/each}
  </div>
{:else if pov.may('NEXT') && pov.opened}
  <button class="button primary" onclick={() => pov.do('next-pov-round')}>
    {pov.match?.decided ? 'See the result' : 'Next round'}
  </button>
{/if}

<style>
  .ends {
    display: flex;
    flex: 1.25 1 0;
    gap: 8px;
  }

  .top {
    flex-direction: row-reverse;
  }

  .ends button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding: 2px 0.5em;
    border: 0;
    color: var(--ink);
    font-size: calc(max(13px, 0.85em) * var(--shrink, 1));
    font-weight: 800;
    line-height: 1.05;
    overflow: hidden;
    overflow-wrap: anywhere;
  }

  small {
    font-weight: 600;
  }
</style>
