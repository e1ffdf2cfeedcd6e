<!-- The selected tokens. With several, it shows the first and changes them all. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import Copy from '@lucide/svelte/icons/copy';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Lock from '@lucide/svelte/icons/lock';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Skull from '@lucide/svelte/icons/skull';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash2 from '@lucide/svelte/icons/trash-2';

  import Face from '../common/Face.svelte';
  import HitPoints from '../common/HitPoints.svelte';

  import { rollInitiative } from '../combat/roll-initiative';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { withoutMarks } from '../effect/marks';
  import TokenLight from '../light/TokenLight.svelte';
  import { isWorthReading } from '../note/noted';
  import { reader } from '../note/reader.svelte';
  import TokenSight from '../sight/TokenSight.svelte';
  import Conditions from './Conditions.svelte';
  import EditToken from './EditToken.svelte';
  import { placing } from './placing.svelte';
  import { asking } from '../action/asking.svelte';
  import { removeSelection } from './remove';

  /** Whether the token's effects are listed under it. */
  let { overEffects = false }: { overEffects?: boolean } = $props();
  const desk = useDesk();
  const tokens = $derived(desk.selection);
  const id = $derived(tokens[0] ?? '');
  const token = $derived(desk.source.token(id));
  const secret = $derived(desk.source.secret(id));
  const single = $derived(tokens.length === 1);
  const isFighting = (one: string): boolean =>
    !!desk.table.view.get('combat/', 'desk')?.order.some((fighter) => fighter.id === one);
  const fighting = $derived(isFighting(id));
  let styling = $state(false);
  let afflicting = $state(false);

  function mark(change: { hidden?: boolean; dead?: boolean; locked?: boolean }): void {
    void desk.send({ action: 'mark-tokens', tokens, ...change });
  }

  function copy(): void {
    const at = desk.source.place(id);
    if (!token || !secret || !at) return;
    const stats = { ...secret.stats, hp: secret.stats.maxHp };
    void desk.send({
      action: 'add-tokens',
      look: token.look,
      stats,
      at,
      count: 1,
      hidden: secret.hidden,
      token: id,
      block: desk.table.view.get('stat-block/', secret.block)?.block,
    });
  }

  async function save(): Promise<void> {
    const name = token?.look.name;
    const saving = desk.send({ action: 'save-monster', token: id });
    const { ok, result } = await saving;
    if (result === 'replaced') void desk.offerUndo(saving, `The saved ${name} is replaced by this one.`);
    else if (ok) desk.table.say(`${name} is saved under Tokens.`);
  }

  function toggleFight(): void {
    if (!fighting) rollInitiative(desk, tokens);
    else desk.sendAsOne(tokens.filter(isFighting).map((token) => ({ action: 'remove-combatant', token })));
  }
</script>

{#if token && secret}
  <section class="pane" aria-label="Selected token">
    <header class="line">
      <div class="line who">
        <Face look={token.look} />
        <h2>{single ? token.label : `${tokens.length} tokens`}</h2>
      </div>
      <div class="tools">
        <IconButton
          label="Ask for a roll"
          hint="Ask for a save or a check"
          icon={Dices}
          onclick={() => (asking.of = { tokens })}
        />
        {#if single && desk.tab !== 'Creature'}<IconButton
            label="What it can do"
            icon={BookOpen}
            onclick={() => (desk.tab = 'Creature')}
          />{/if}
        <IconButton
          label="Edit look"
          hint="Name, icon, size and initiative bonus"
          icon={Pencil}
          onclick={() => (styling = true)}
        />
        {#if single && token.look.kind !== 'PLAYER'}
          <IconButton label="Copy" once icon={Copy} onclick={copy} />
          <IconButton label="Save for reuse" icon={Bookmark} onclick={save} />
        {/if}
      </div>
    </header>
    <HitPoints
      stats={single ? secret.stats : undefined}
      onchange={(change) => desk.send({ action: 'edit-stats', tokens, ...change })}
      onadd={(by) => desk.send({ action: 'change-hp', tokens, by })}
    />
    <div class="flags">
      <IconButton
        label="Hidden"
        caption="Hidden"
        icon={EyeOff}
        pressed={secret.hidden}
        onclick={() => mark({ hidden: !secret.hidden })}
      />
      <IconButton
        label="Dead"
        caption="Dead"
        icon={Skull}
        pressed={token.dead}
        onclick={() => mark({ dead: !token.dead })}
      />
      <IconButton
        label="Locked"
        caption="Locked"
        icon={Lock}
        pressed={token.locked}
        onclick={() => mark({ locked: !token.locked })}
      />
      <IconButton label="Add a status condition" caption="Status" icon={Sparkles} onclick={() => (afflicting = true)} />
      <IconButton label="In the fight" caption="Fight" icon={Swords} pressed={fighting} onclick={toggleFight} />
      <IconButton
        label="Set target"
        caption="Target"
        icon={Crosshair}
        disabled={!single}
        pressed={!!placing.aiming}
        onclick={() => (placing.aiming = placing.aiming ? undefined : id)}
      />
      <IconButton label="Remove" caption="Remove" icon={Trash2} onclick={() => removeSelection(desk)} />
    </div>
    {#if single && !reader.shown && isWorthReading(desk, id)}
      <button class="button" onclick={() => reader.open('TOKEN', id)}>Note and contents</button>{/if}
    <TokenSight />
    <TokenLight />
    <Conditions
      conditions={overEffects && single ? withoutMarks(desk.table, id, secret.conditions) : secret.conditions}
      bind:adding={afflicting}
    />
  </section>
  {#if styling}<EditToken
      {tokens}
      look={token.look}
      initiative={secret.stats.initiative}
      onclose={() => (styling = false)}
    />{/if}
{/if}

<style>
  section {
    background: #2a2219;
  }

  /* The buttons go under a name that needs their room. */
  header.line {
    flex-wrap: wrap;
    gap: 0;
    margin: -4px 0;
  }

  .who {
    flex: 1 1 auto;
    min-width: 0;
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .tools {
    display: flex;
    margin-left: auto;
  }

  .flags {
    display: flex;
    justify-content: space-between;
    margin: 0 -4px;
  }

  /* The drawer is narrower than seven full buttons. */
  .flags > :global(button.button) {
    flex: 1 1 auto;
    width: auto;
    min-width: 0;
    padding-inline: 0;
  }
</style>
