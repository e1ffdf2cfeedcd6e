<!-- Swatches, because the browser's own picker needs a mouse. The DM's page has that too. -->
<script lang="ts">
  import { useTable } from '../../link/table.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    title: string;
    colour: string;
    dark: boolean;
    onpick: (colour: string) => void;
    onclose: () => void;
  }

  const HUES = 12;
  /** These look darker than the rest, and would be refused as unreadable. */
  const BLUES = [8, 9];
  let { title, colour, dark, onpick, onclose }: Props = $props();
  const table = useTable();
  const swatches = $derived([
    ...(dark ? [0.03, 0.06, 0.09] : [0.58, 0.7, 0.84]).flatMap((light) =>
      Array.from({ length: HUES }, (_, hue) => hex(hue, light + (!dark && BLUES.includes(hue) ? 0.12 : 0))),
    ),
    ...(dark ? ['#000000', '#121212', '#242424'] : ['#f2f2f2', '#c4c4c4', '#969696']),
  ]);

  /** HSL at full saturation, with the hue in twelfths of the wheel. */
  function hex(hue: number, light: number): string {
    const channels = [0, 8, 4].map((offset) => {
      const k = (offset + hue) % HUES;
      return Math.round(255 * (light - Math.min(light, 1 - light) * Math.max(-1, Math.min(k - 3, 9 - k, 1))));
    });
    return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  }

  function pick(picked: string): void {
    onpick(picked);
    onclose();
  }
</script>

<Dialog {title} {onclose} width={660}>
  <div class="row">
    {#each swatches as swatch (swatch)}
      <button
        class="button icon"
        style:background={swatch}
        aria-label={swatch}
        aria-current={swatch === colour}
        onclick={() => pick(swatch)}
      ></button>
    {/each}
  </div>
  {#if table.screen === 'dm'}
    <label class="row">
      Any other colour <input type="color" value={colour} onchange={(event) => pick(event.currentTarget.value)} />
    </label>
  {/if}
</Dialog>

<style>
  [aria-current='true'] {
    outline: 3px solid var(--ivory);
  }

  input {
    width: 88px;
    height: var(--touch);
  }
</style>
