<!-- The DM's map, with the tool rail and the tool's options over it. -->
<script lang="ts">
  import Scan from '@lucide/svelte/icons/scan';
  import { aiming } from '../action/aim';
  import UsingBar from '../action/UsingBar.svelte';
  import type { Board } from '../board/board';
  import { wholeMap } from '../board/framing';
  import type { Tool } from '../board/parts';
  import Map from '../Map.svelte';
  import { pinging } from '../mark/pointing';
  import NumberField from '../common/NumberField.svelte';
  import Overlays from '../handout/Overlays.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import Results from '../action/Results.svelte';
  import TokenMenu from '../token/TokenMenu.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { handlingPins } from '../note/pin-tools';
  import { DM_LAYERS, DM_TOOLS } from './features';
  import { pointing } from '../token/select';
  import UploadList from './UploadList.svelte';
  import { placing } from '../token/placing.svelte';
  import { useUsing } from '../action/using.svelte';

  const desk = useDesk();
  const { source, table } = desk;
  const using = useUsing();
  const tool = $derived(DM_TOOLS.find(({ id }) => id === desk.tool));
  const isPointing = $derived(!!(placing.stamp || placing.aiming || using.inHand));
  const active = $derived(table.view.get('combat/', 'desk')?.turn.active ?? undefined);
  const targets = $derived(
    using.inHand ? using.targets : [active, ...desk.selection].flatMap((id) => source.secret(id)?.target ?? []),
  );

  function tools(board: Board): Tool[] {
    if (using.inHand) return [aiming(board, using)];
    const pins = !isPointing && desk.tool === 'select' ? [handlingPins(board, desk)] : [];
    return [(isPointing || !tool ? pointing : tool.make)(board, desk), ...pins, pinging(board)];
  }
</script>

<nav aria-label="Tools">
  {#each DM_TOOLS.filter(({ offRail }) => !offRail) as { id, label, key, icon, startsGroup } (id)}
    {#if startsGroup}<hr />{/if}
    <span>
      <IconButton
        {label}
        {icon}
        hint="{label} ({key.toUpperCase()})"
        pressed={id === desk.tool && !isPointing}
        onclick={() => desk.pick(id)}
      />
      <kbd aria-hidden="true">{key}</kbd>
    </span>
  {/each}
  <span>
    <IconButton label="Fit the map" hint="Fit the map (F)" icon={Scan} onclick={() => desk.board?.reframe()} />
    <kbd aria-hidden="true">f</kbd>
  </span>
</nav>
<div class={['desk', { drawing: isPointing || desk.tool !== 'select' }]}>
  <Map
    side="desk"
    framing={wholeMap}
    marks={{ selected: desk.selection, targets, asPlayers: desk.asPlayers }}
    {tools}
    layers={DM_LAYERS}
    bind:board={desk.board}
  />
  {#if !desk.scene}
    <p class="empty">Drop a map here. Under Scenes, you can also build a dungeon or start a blank grid.</p>
  {:else if using.inHand}<div class="options"><UsingBar {using} /></div>{:else if placing.stamp}
    {const stamp = $derived(placing.stamp)}
    <div class="options">
      <div class="line">
        <NumberField label="Copies" value={stamp.count} onchange={(count) => (stamp.count = count)} />
        <button class="button" aria-pressed={stamp.hidden} onclick={() => (stamp.hidden = !stamp.hidden)}>
          Hidden
        </button>
        <button class="button quiet" onclick={() => desk.pick('select')}>Cancel</button>
      </div>
      <p class="note">Click the map to place {stamp.look.name}.</p>
    </div>
  {:else if placing.aiming}
    <p class="options note">Click the target of {source.token(placing.aiming)?.label}, or the ground for none.</p>
  {:else if tool?.hint || tool?.options}
    <div class="options">
      {#if tool.options}<tool.options />{/if}
      {#if tool.hint}<p class="note">{tool.hint}</p>{/if}
    </div>
  {/if}
  {#if desk.asPlayers}<p class="as-players">
      As players see it{desk.scene?.live || desk.table.view.get('group/', desk.scene?.id) ? '' : ' once it is live'}
    </p>{/if}
  {#if desk.asPlayers && desk.scene?.live}<div class="overlays"><Overlays /></div>{/if}
  <Results topIsTaken={isPointing || desk.tool !== 'select'} />{#if placing.menu}<TokenMenu
      id={placing.menu}
    />{/if}<UploadList />
</div>

<style>
  nav {
    display: flex;
    flex-direction: column;
    grid-area: map / map / notes;
    gap: 4px;
    width: 54px;
    padding: 6px 4px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
  }

  hr {
    margin: 0 8px;
    border: 0;
    border-top: 1px solid var(--line);
  }

  nav span {
    position: relative;
  }

  kbd {
    position: absolute;
    right: 4px;
    bottom: 1px;
    color: var(--muted);
    font: 700 10px var(--font-text);
    text-transform: uppercase;
    pointer-events: none;
  }

  .desk {
    position: relative;
    grid-area: map;
    margin-left: 54px;
  }

  .drawing {
    cursor: crosshair;
  }

  .options {
    position: absolute;
    top: 8px;
    left: 8px;
    display: grid;
    gap: 6px;
    max-width: min(440px, 100% - 16px);
    padding: 8px 10px;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: #211b15f2;
    cursor: default;
  }

  /* On a tablet with the drawer open, the map is narrower than a row of options. */
  .options > :global(.line) {
    flex-wrap: wrap;
  }

  .options > :global(.line > .labelled) {
    min-width: 92px;
  }

  .overlays {
    position: absolute;
    inset: 8px 8px 50%;
    display: flex;
    flex-direction: column;
    gap: 6px;
    align-items: center;
    pointer-events: none;
    --picture-height: 34vh;
  }

  .empty {
    position: absolute;
    inset: 48% 24px auto;
    color: var(--muted);
    text-align: center;
  }

  .as-players {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: end center;
    padding: 8px;
    border: 2px solid var(--brass);
    color: var(--brass-light);
    font-weight: 700;
    text-shadow: 0 1px 3px #000;
    pointer-events: none;
  }
</style>
