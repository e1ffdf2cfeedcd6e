<!-- The phone's bottom bar, which leaves its left corner to Log Off, and the sheets that it opens. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Heart from '@lucide/svelte/icons/heart';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import DiceRow from '../roll/DiceRow.svelte';
  import { realDice } from '../roll/realDice.svelte';
  import { ownHero } from '../common/party';
  import CharacterLogin from '../party/CharacterLogin.svelte';
  import TorchButton from '../light/TorchButton.svelte';
  import Tray from '../handout/Tray.svelte';

  let { children, onsheet }: { children: Snippet; onsheet: () => void } = $props();
  const table = useTable();
  const own = $derived(table.view.get('own-hero'));
  const hero = $derived(ownHero(table));
  let sheet = $state<'dice' | 'tray' | 'login'>();
  const close = (): void => (sheet = undefined);

  const gone = (name: string): string => `You are no longer playing ${name}.`;
  let played: string | undefined;
  $effect(() => {
    if (played && !hero && table.me?.seat) table.say(gone(played));
    else if (hero && table.toast?.text === gone(hero.name)) table.toast = null;
    played = hero?.name;
  });
</script>

<div class="bar">
  <div class="above">{@render children()}</div>
  {#if own}<div class="dice">
      <DiceRow onroll={(formula) => realDice.send(table, { action: 'roll-dice', formula })} />
    </div>{/if}
  <div class="line rest">
    {#if own && hero}
      <button
        class="button grow hero"
        aria-label="{hero.name}: {own.stats.hp} of {own.stats.maxHp} hit points"
        onclick={onsheet}
      >
        <span class="clip">{hero.name}</span><Heart size={16} /><b>{own.stats.hp}</b>
      </button>
      <TorchButton hero={own.id} />
      <button class="button icon" aria-label="More dice" title="More dice" onclick={() => (sheet = 'dice')}>
        <Dices size={20} />
      </button>
    {:else if table.me?.seat}
      <button class="button primary grow hero" onclick={() => (sheet = 'login')}>Login as Character</button>
    {/if}
    {#if table.view.get('tray')?.handouts.length}
      <button class="button icon" aria-label="Handouts" title="Handouts" onclick={() => (sheet = 'tray')}>
        <ScrollText size={20} />
      </button>
    {/if}
  </div>
</div>

{#if sheet === 'dice'}<Lazy
    load={() => import('../roll/DiceSheet.svelte')}
    props={{ onclose: close }}
  />{:else if sheet === 'tray'}
  <Tray onclose={close} />
{:else if sheet === 'login'}
  <Dialog title="Login as Character" onclose={close}><CharacterLogin ondone={close} /></Dialog>
{/if}

<style>
  .bar {
    position: absolute;
    inset: auto max(6px, env(safe-area-inset-right)) max(8px, env(safe-area-inset-bottom))
      max(6px, env(safe-area-inset-left));
    display: grid;
    grid-template: 'above above' 'dice dice' '. rest' 44px / 94px minmax(0, 1fr);
    gap: 6px;
    align-items: end;
    pointer-events: none;
  }

  @media (min-width: 660px) {
    .bar {
      grid-template: 'above above above' '. dice rest' / minmax(94px, 1fr) minmax(308px, 380px) minmax(200px, 1fr);
    }
  }

  @media (min-width: 760px) {
    .bar {
      grid-template-columns: minmax(94px, 1fr) minmax(308px, 380px) minmax(280px, 1fr);
    }
  }

  .above {
    display: flex;
    flex-direction: column;
    grid-area: above;
    gap: 6px;
    align-items: center;
    justify-self: center;
    width: min(100%, 380px);
  }

  .dice {
    grid-area: dice;
    border-radius: 16px;
    background: #211b15f0;
    box-shadow: 0 0 0 1px var(--line);
    pointer-events: auto;
  }

  /* A small phone on its side, where the buttons at the right come down as far as the dice. */
  @media (max-width: 659px) and (max-height: 340px) {
    .dice {
      margin-right: 52px;
    }
  }

  /* A short screen has no room for the dice beside what the fight asks for. */
  @media (max-height: 640px) {
    .bar:has(:global(.card .primary)) .dice {
      display: none;
    }
  }

  /* The toolbox leaves the middle of the map clear, to be drawn on. */
  .bar:has(:global(.toolbox)) .dice {
    display: none;
  }

  @media (min-width: 660px) {
    .above:has(:global(.toolbox)) {
      justify-self: start;
      width: auto;
    }
  }

  .rest {
    grid-area: rest;
    justify-content: end;
  }

  .rest :global(button) {
    pointer-events: auto;
  }

  .hero {
    gap: 5px;
    max-width: 280px;
    padding: 0 10px;
    line-height: 1.15;
  }

  .hero :global(svg) {
    flex: none;
    fill: currentColor;
    color: var(--bad);
  }
</style>
