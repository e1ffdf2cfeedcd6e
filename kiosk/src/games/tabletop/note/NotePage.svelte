<!-- One note, to read or to edit. Typing that is not saved waits here while other notes are read. -->
<script lang="ts">
  import List from '@lucide/svelte/icons/list';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { Draft } from '../../../ui/drafts.svelte';
  import { getJson } from '../reference/library.svelte';
  import { useDesk } from '../desk/desk.svelte';
  import IconButton from '../desk/IconButton.svelte';

  import NoteText from './NoteText.svelte';
  import PinOptions from './PinOptions.svelte';
  import { reader } from './reader.svelte';
  import type { Subject } from './subject';

  const EXAMPLE = '# A heading, **bold**, *stressed*\n- A list, with dice like 2d6+3\n> A passage to read aloud';

  let { subject, key, onlist }: { subject: Subject; key: string; onlist: () => void } = $props();
  const desk = useDesk();
  const { table } = desk;
  /** `was` is the saved note that the typing began from. */
  const draft = new Draft(
    untrack(() => `note/${key}`),
    { title: '', text: '', was: { title: '', text: '' } },
  );
  let fetched = $state<string>();
  let problem = $state<string>();
  let sending = $state(false);
  const text = $derived(subject.text ?? fetched);
  const revision = $derived(subject.revision);
  const id = $derived(subject.id);
  const editing = $derived(draft.isKept || !id);
  const holdsThings = $derived(subject.about === 'TOKEN' && desk.source.token(id)?.look.kind !== 'PLAYER');

  $effect(() => {
    if (revision === undefined || !table.up) return;
    let wanted = true;
    getJson<{ text: string }>(table.http, `/api/notes/${id}`).then(
      (note) => wanted && ([fetched, problem] = [note.text, undefined]),
      (error: Error) => wanted && (problem = error.message),
    );
    return () => (wanted = false);
  });

  function edit(): void {
    if (text !== undefined) draft.value = { title: subject.title, text, was: { title: subject.title, text } };
  }

  function cancel(): void {
    draft.clear();
    problem = undefined;
    if (!id) reader.note = undefined;
  }

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    if (sending) return;
    const [{ was, ...typed }, isNew, open] = [draft.value, !id, reader.note];
    sending = true;
    const reply = await subject.save(typed, was);
    [sending, problem] = [false, reply.message];
    if (!reply.ok) return;
    // Unless the merged text has been fetched already.
    if (isNew || fetched === was.text) fetched = typed.text.trim();
    draft.clear();
    if (isNew && reply.result && reader.note === open) reader.open('CAMPAIGN', reply.result);
  }

  function remove(): void {
    const removing = subject.remove?.();
    if (removing) void desk.offerUndo(removing, `Deleted ${subject.title}.`);
  }

  const focusIf = (wanted: boolean) => (field: HTMLElement) => {
    if (wanted) field.focus();
  };

  function change(part: Partial<typeof draft.value>): void {
    draft.value = { ...draft.value, ...part };
    problem = undefined;
  }
</script>

<article class="pane" aria-label={subject.title || 'New note'}>
  <header class="line">
    <span class="narrow"><IconButton label="All notes" icon={List} onclick={onlist} /></span>
    {#if editing && subject.titled}
      <input
        class="field grow"
        aria-label="Title"
        placeholder="Title"
        readonly={sending}
        bind:value={() => draft.value.title, (title) => change({ title })}
        {@attach focusIf(!id)}
      />
    {:else}<h2 class="grow clip">{subject.title}</h2>{/if}
    {#if editing}
      <button class="button quiet" disabled={sending} onclick={cancel}>Cancel</button>
      <button class="button primary" disabled={sending} onclick={save}>Save</button>
    {:else}
      <IconButton label="Edit the note" icon={Pencil} disabled={text === undefined} onclick={edit} />
      {#if subject.remove}<IconButton label="Delete {subject.title}" once icon={Trash2} onclick={remove} />{/if}
      <IconButton label="Close the notes" icon={X} onclick={() => (reader.shown = false)} />
    {/if}
  </header>
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
  {#if editing}
    {#if text !== undefined && text !== draft.value.was.text && !sending}
      <p class="note" role="status">This note has changed since you began. Saving keeps that change too.</p>
    {/if}
    <textarea
      class="field"
      aria-label="Text of the note"
      readonly={sending}
      placeholder={EXAMPLE}
      bind:value={() => draft.value.text, (text) => change({ text })}
      onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save(event)}
      {@attach focusIf(!!id)}></textarea>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
    <div class="body" tabindex="0">
      {#if subject.about === 'PIN'}<PinOptions {id} />{/if}
      {#if text}<NoteText {text} />{:else if text === undefined}<p class="note">Loading…</p>{:else}
        <button class="button" onclick={edit}>Write a note</button>
      {/if}
      {#if holdsThings}{#each desk.holdings as holding (holding.key)}<holding.part token={id} />{/each}{/if}
    </div>
  {/if}
</article>

<style>
  article {
    padding-left: 14px;
  }
  article > :is(textarea, .body) {
    flex: 1;
    min-height: 0;
  }
  textarea {
    resize: none;
  }
  .body {
    overflow-y: auto;
  }

  @container (min-width: 561px) {
    .narrow {
      display: none;
    }
  }
</style>
