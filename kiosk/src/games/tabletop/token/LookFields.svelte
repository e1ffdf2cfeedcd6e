<script lang="ts">
  import type { Kind, Look, Size } from '../../../protocol/tabletop';
  import Face from '../common/Face.svelte';
  import icons from '../icons.json';
  import { iconUrl } from '../common/pictures';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';
  import { matches } from '../../../ui/search';
  import { IMAGES } from '../desk/uploads.svelte';

  /** An empty portrait removes it. */
  let {
    look,
    onchange,
    uploading = $bindable(false),
  }: { look: Look; onchange: (change: Partial<Look>) => void; uploading?: boolean } = $props();
  const KINDS: Kind[] = ['ENEMY', 'ALLY', 'ITEM'];
  const SIZES: Size[] = ['TINY', 'SMALL', 'MEDIUM', 'LARGE', 'HUGE', 'GARGANTUAN'];
  const { table } = useDesk();
  const titled = (word: string): string => word.charAt(0) + word.slice(1).toLowerCase();
  let search = $state('');

  async function upload(file: File): Promise<void> {
    uploading = true;
    try {
      onchange({ portrait: (await table.http.upload<{ media: string }>('/api/portraits', file)).media });
    } catch (fault) {
      table.say((fault as Error).message);
    }
    uploading = false;
  }
</script>

<div class="line">
  <span class="face"><Face {look} /></span>
  <label class="labelled">
    Name<input
      class="field"
      disabled={look.kind === 'PLAYER'}
      value={look.name}
      onchange={(event) => onchange({ name: event.currentTarget.value })}
    />
  </label>
</div>
<div class="line">
  {#if look.kind !== 'PLAYER'}
    <label class="labelled">
      Kind
      <select
        class="field"
        value={look.kind}
        onchange={(event) => onchange({ kind: event.currentTarget.value as Kind })}
      >
        {#each KINDS as value (value)}<option {value}>{titled(value)}</option>{/each}
      </select>
    </label>
  {/if}
  <label class="labelled">
    Size
    <select class="field" value={look.size} onchange={(event) => onchange({ size: event.currentTarget.value as Size })}>
      {#each SIZES as value (value)}<option {value}>{titled(value)}</option>{/each}
    </select>
  </label>
  <label class="labelled">
    Colour<input
      class="field"
      type="color"
      value={look.colour}
      onchange={(event) => onchange({ colour: event.currentTarget.value })}
    />
  </label>
</div>
<div class="line">
  <input class="field grow" type="search" aria-label="Search icons" placeholder="Search icons" bind:value={search} />
  <FileButton accept={IMAGES} onfiles={([file]) => upload(file)}>
    {uploading ? 'Uploading…' : 'Upload a portrait'}
  </FileButton>
</div>
<div class="icons" role="group" aria-label="Icons">
  {#each icons.filter((icon) => matches(icon, search)) as icon (icon)}
    <button
      class="button quiet"
      title={icon.replaceAll('-', ' ')}
      aria-pressed={icon === look.icon && !look.portrait}
      onclick={() => onchange({ icon, portrait: '' })}
    >
      <img src={iconUrl(icon)} alt={icon.replaceAll('-', ' ')} loading="lazy" width="34" height="34" />
    </button>
  {:else}
    <p class="muted">No icon has that name.</p>
  {/each}
</div>

<style>
  .face {
    display: flex;
    margin-right: 6px;
    font-size: 30px;
  }

  .icons {
    display: flex;
    flex-wrap: wrap;
    flex: none;
    gap: 2px;
    align-content: start;
    height: 200px;
    overflow-y: auto;
  }

  .icons button {
    padding: 0;
  }
</style>
