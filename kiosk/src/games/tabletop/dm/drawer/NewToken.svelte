<script lang="ts">
  import type { Kind, Look, Stats } from '../../../../protocol/tabletop';
  import Sheet from '../../../../ui/Sheet.svelte';
  import NumberField from '../../NumberField.svelte';
  import LookFields from '../token/LookFields.svelte';

  let { kind, onmade, onclose }: { kind: Kind; onmade: (look: Look, stats: Stats) => void; onclose: () => void } =
    $props();
  const USUAL: Partial<Record<Kind, Partial<Look>>> = {
    ALLY: { name: 'Ally', colour: '#3f8f52', icon: 'guards' },
    ITEM: { name: 'Item', colour: '#a67c1b', icon: 'locked-chest' },
  };
  let look = $derived<Look>({
    name: 'Enemy',
    kind,
    colour: '#b8392e',
    icon: 'orc-head',
    portrait: null,
    size: 'MEDIUM',
    ...USUAL[kind],
  });
  let stats = $derived<Stats>(
    kind === 'ITEM' ? { hp: 0, maxHp: 0, ac: 0, initiative: 0 } : { hp: 10, maxHp: 10, ac: 12, initiative: 0 },
  );
</script>

<Sheet title="A new token" {onclose}>
  <LookFields
    {look}
    onchange={(change) => (look = { ...look, ...change, portrait: (change.portrait ?? look.portrait) || null })}
  />
  <div class="line">
    <NumberField label="Max HP" value={stats.maxHp} onchange={(hp) => (stats = { ...stats, hp, maxHp: hp })} />
    <NumberField label="AC" value={stats.ac} onchange={(ac) => (stats = { ...stats, ac })} />
    <NumberField
      label="Initiative bonus"
      value={stats.initiative}
      onchange={(initiative) => (stats = { ...stats, initiative })}
    />
  </div>
  <button class="button primary" onclick={() => (onmade(look, stats), onclose())}>Place on the map</button>
</Sheet>
