<!-- The log of everyone's rolls, over the DM's own dice. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pips from '../../../dice/Pips.svelte';
  import RealDiceSwitch from './RealDiceSwitch.svelte';
  import Roller from './Roller.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { worded } from '../../../link/words';

  const { table } = useDesk();
  const log = $derived(
    table.view
      .all('log/')
      .map(({ line, words }) => (words ? { ...line, text: worded(words) } : line))
      .sort((a, b) => Number(!!b.unread) - Number(!!a.unread) || b.number - a.number),
  );
  let shown = $state(false);

  $effect(() => table.onCue('whisper', ({ who, text }) => table.say(`${who} whispers: ${text}`)));
</script>

<section class="pane log" aria-label="Player Rolls">
  <header class="line">
    <h2 class="grow">Player Rolls</h2>
    <RealDiceSwitch labelled={false} />
    <button class="button quiet" title="Whether players see your next rolls" onclick={() => (shown = !shown)}>
      {#if shown}<Eye size={18} />Mine: shown{:else}<EyeOff size={18} />Mine: private{/if}
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <ol class="rows" tabindex="0">
    {#each log as { id, who, roll, shown, real, text, unread } (id)}
      {#if roll}
        <li class={['line', { best: roll.natural === 20, worst: roll.natural === 1 }]}>
          <span class="grow">
            <b>{who ?? 'You'}</b>
            <span class="muted">
              {roll.formula}{roll.natural ? ` · natural ${roll.natural}` : ''}{real ? ' · real dice' : ''}
            </span>
            {#if roll.label}<i>{roll.words ? worded(roll.words) : roll.label}</i>{/if}
            {#if roll.dice.length > 1 || roll.total !== roll.dice[0]?.value}<small><Pips {roll} /></small>{/if}
          </span>
          {#if !shown}<IconButton
              label="Show this roll"
              hint="Private. Click to show it."
              icon={EyeOff}
              onclick={() => table.send({ action: 'show-roll', roll: id })}
            />{/if}
          <strong>{roll.total}</strong>
        </li>
      {:else}
        <li class={['line', { whisper: who, unread }]}>
          <span class="grow">
            {#if who}<b>{who} whispers:</b>{/if}
            {text}
          </span>
          {#if unread}<IconButton
              label="Mark as read"
              once
              icon={Check}
              onclick={() => table.send({ action: 'read-whisper', log: id })}
            />{/if}
        </li>
      {/if}
    {:else}<li class="note">Every roll is listed here, with who made it.</li>
    {/each}
  </ol>
</section>
<section class="pane" aria-label="Dice"><Roller {shown} /></section>

<style>
  section.log {
    flex: 1 1 0;
    gap: 0;
    min-height: calc(var(--touch) * 2.2);
    padding: 0 10px;
  }

  .log ol {
    flex: 1 1 0;
    overflow-y: auto;
  }

  header button {
    color: var(--muted);
    font-size: 14px;
  }

  li.line {
    padding: 2px 8px;
    border-radius: 8px;
    background: var(--ground);
    overflow-wrap: anywhere;
  }

  small {
    margin-left: 4px;
    color: var(--muted);
  }

  strong {
    font-size: 20px;
  }

  li.whisper {
    background: #2c2340;
  }
  li.unread {
    box-shadow: inset 0 0 0 1px var(--brass);
  }

  li.best {
    background: #16351f;
    color: var(--good);
  }

  li.worst {
    background: #431812;
    color: var(--bad);
  }
</style>
