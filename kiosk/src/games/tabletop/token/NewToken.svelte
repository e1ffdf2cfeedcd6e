<!-- A new token's sheet. What was typed stays until the token is on the map. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Kind, Look, Stats } from '../../../protocol/tabletop';
  import { Draft } from '../../../ui/drafts.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../common/NumberField.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import LookFields from './LookFields.svelte';
  import { placing } from './placing.svelte';

  const USUAL: Partial<Record<Kind, Partial<Look>>> = {
    ALLY: { name: 'Ally', colour: '#3f8f52', icon: 'guards' },
    ITEM: { name: 'Item', colour: '#a67c1b', icon: 'locked-chest' },
  };

  let { making }: { making: { kind: Kind; problem?: string } } = $props();
  const desk = useDesk();
  const { kind, problem } = untrack(() => making);
  const look = new Draft<Look>(`token/${kind}/look`, {
    name: 'Enemy',
    kind,
    colour: '#b8392e',
    icon: 'orc-head',
    portrait: null,
    size: 'MEDIUM',
    ...USUAL[kind],
  });
  const stats = new Draft<Stats>(
    `token/${kind}/stats`,
    kind === 'ITEM' ? { hp: 0, maxHp: 0, ac: 0, initiative: 0 } : { hp: 10, maxHp: 10, ac: 12, initiative: 0 },
  );
  let uploading = $state(false);

  function restyle(change: Partial<Look>): void {
    look.value = { ...look.value, ...change, portrait: (change.portrait ?? look.value.portrait) || null };
  }

  function set(change: Partial<Stats>): void {
    stats.value = { ...stats.value, ...change };
  }

  function place(): void {
    placing.take(desk, look.value, stats.value, ({ message }) => {
      if (message) placing.making = { kind, problem: message };
      else [look, stats].forEach((draft) => draft.clear());
    });
    placing.making = undefined;
  }
</script>

<Dialog title="A new token" onclose={() => (placing.making = undefined)} holdsWork>
  <LookFields look={look.value} onchange={restyle} bind:uploading />
  <div class="line">
    <NumberField label="Max HP" value={stats.value.maxHp} onchange={(hp) => set({ hp, maxHp: hp })} />
    <NumberField label="AC" value={stats.value.ac} onchange={(ac) => set({ ac })} />
    <NumberField
      label="Initiative bonus"
      value={stats.value.initiative}
      onchange={(initiative) => set({ initiative })}
    />
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="button primary" disabled={uploading} onclick={place}>Place on the map</button>
</Dialog>
