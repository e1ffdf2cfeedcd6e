<!-- What the fight wants of this player: an initiative roll, or their turn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useTable } from '../../../link/table.svelte';
  import { useSpeaker } from '../../../sound/speaker.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { signed } from '../../../ui/signed';
  import { realDice } from '../roll/realDice.svelte';

  const table = useTable();
  const speaker = useSpeaker();
  const own = $derived(table.view.get('own-hero'));
  const scene = $derived(table.view.get('board/', 'live')?.scene);
  const turn = $derived(table.view.get('own-turn'));
  const target = $derived(table.view.get('token/', `live/${turn?.target}`));
  const mine = $derived(!!own && table.view.get('combat/', 'live')?.turn.active === own.id);
  const isNext = $derived(!!own && table.view.get('combat/', 'live')?.next === own.id);
  const usualBonus = $derived(own?.stats.initiative ?? 0);
  let bonus = $derived(usualBonus);
  let advantage = $state(false);

  $effect(() => {
    if (!mine) return;
    untrack(() => {
      speaker.vibrate([120, 80, 120]);
      [660, 880].forEach((fromHz, i) => speaker.note({ fromHz, lengthMs: 350, startMs: i * 130 }));
    });
  });
</script>

{#if turn?.mustRoll && scene}
  <div class="initiative stack">
    <Stepper
      label="Initiative bonus"
      value={bonus}
      min={-10}
      max={30}
      show={signed}
      onchange={(value) => (bonus = value)}
    />
    <div class="line">
      <button class="button" aria-pressed={advantage} onclick={() => (advantage = !advantage)}>Advantage</button>
      <button
        class="button primary grow"
        onclick={() => realDice.send(table, { action: 'roll-own-initiative', scene, bonus, advantage })}
      >
        Roll initiative
      </button>
    </div>
  </div>
{:else if mine}
  <div class="glow"></div>
  <p class="mine" role="alert">
    <strong>Your turn</strong>
    <span class="clip">
      {own?.stats.maxHp && !own.stats.hp
        ? 'You are down'
        : own?.helpless
          ? 'You cannot act'
          : target
            ? `Target: ${target.label}`
            : 'Tap an enemy to target it'}
    </span>
  </p>
{:else if own && scene && !table.view.get('token/', `live/${own.id}`)}<p class="parchment clip">
    Your character is not on this map.
  </p>
{:else if target || isNext}<p class="parchment clip">
    {[isNext && 'You are next', target && `Target: ${target.label}`].filter(Boolean).join(' · ')}
  </p>
{/if}

<style>
  .initiative {
    gap: 8px;
    width: 100%;
    padding: 10px 12px;
    border: 1px solid var(--brass);
    border-radius: 16px;
    background: var(--surface);
    pointer-events: auto;
  }

  .glow {
    position: fixed;
    inset: 0;
    box-shadow:
      inset 0 0 0 3px var(--brass-light),
      inset 0 0 28px var(--brass);
  }

  p {
    max-width: 100%;
    padding: 6px 22px;
    font-size: 14px;
    font-weight: 600;
  }

  .mine {
    display: grid;
    border-radius: 16px;
    background: linear-gradient(var(--brass-light), var(--brass));
    box-shadow: var(--shadow);
    color: var(--ink);
    text-align: center;
    animation: arrive 350ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }

  strong {
    font: 700 26px/1.1 var(--font-display);
  }

  /* A small phone has no height to spare over the player's own token. */
  @media (max-height: 640px) {
    .mine {
      display: flex;
      gap: 12px;
      align-items: center;
      padding: 2px 12px;
    }

    strong {
      flex: none;
      font-size: 20px;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.6;
    }
  }
</style>
