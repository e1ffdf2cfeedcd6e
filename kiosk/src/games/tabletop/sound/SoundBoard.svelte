<!-- The drawer's Sound tab. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { SoundView } from '../../../protocol/tabletop';
  import { useDesk } from '../desk/desk.svelte';
  import FileButton from '../desk/FileButton.svelte';
  import IconButton from '../desk/IconButton.svelte';
  import { byName } from '../common/search';
  import { uploads } from '../desk/uploads.svelte';
  import Mixer from './Mixer.svelte';
  import SoundForm from './SoundForm.svelte';

  const RECORDINGS = 'audio/*,.mp3,.aac,.m4a,.ogg,.oga,.opus,.wav,.flac,.webm,.weba';
  const desk = useDesk();
  const { table } = desk;
  const view = $derived(table.view.get('mixer'));
  const sounds = $derived(table.view.all('sound/').sort((a, b) => byName(a.name, b.name)));
  let editing = $state.raw<SoundView>();

  function press({ id, loop }: SoundView): void {
    if (loop) void desk.send({ action: 'set-ambience', sound: id === view?.ambience ? null : id });
    else void table.send({ action: 'play-sound', sound: id });
  }
</script>

{#snippet list(loop: boolean, none: string)}
  <ul class="rows">
    {#each sounds.filter((sound) => sound.loop === loop) as sound (sound.id)}
      {const chosen = $derived(sound.id === view?.ambience)}
      {const Icon = $derived(loop ? (chosen ? Check : Repeat) : Play)}
      <li class="line">
        <button
          class="button quiet grow entry"
          aria-pressed={loop ? chosen : undefined}
          disabled={loop && !desk.scene}
          onclick={() => press(sound)}
        >
          <Icon size={18} /><span class="clip">{sound.name}</span>
        </button>
        <IconButton label="Edit {sound.name}" icon={Pencil} onclick={() => (editing = sound)} />
      </li>
    {:else}
      <li class="note">{none}</li>
    {/each}
  </ul>
{/snippet}

<div class="line">
  <FileButton accept={RECORDINGS} multiple onfiles={(files) => uploads.addSounds(table, files, 'ambience')}>
    + Ambience
  </FileButton>
  <FileButton accept={RECORDINGS} multiple onfiles={(files) => uploads.addSounds(table, files, 'effect')}>
    + Effect
  </FileButton>
</div>
{#if view}<Mixer {view} />{/if}
<h2>This scene’s ambience</h2>
{@render list(true, 'Add an MP3, AAC, Ogg or WAV, then choose it here. It loops while the scene is live.')}
{#if desk.scene && sounds.some(({ loop }) => loop)}
  {#if !view?.ambience}<p class="note">Click one to have it loop while this scene is live.</p>{/if}
  <label class="labelled battle">
    Battle music, in its place during a fight
    <select
      class="field"
      value={sounds.find(({ id, loop }) => loop && id === view?.battle)?.id ?? ''}
      onchange={(event) => desk.send({ action: 'set-battle-music', sound: event.currentTarget.value || null })}
    >
      <option value="">None</option>
      {#each sounds.filter(({ loop }) => loop) as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
<h2>Effects</h2>
{@render list(false, 'An effect plays once, over the ambience.')}
{#if editing}<SoundForm sound={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  h2 {
    margin-top: 10px;
  }

  .entry :global(svg) {
    flex: none;
  }

  .battle {
    flex: none;
  }
</style>
