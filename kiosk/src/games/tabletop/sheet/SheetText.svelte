<!-- A sheet's items or notes, saved as they are typed. The daemon merges each save with what others have written. -->
<script lang="ts">
  import { useTable } from '../../../link/table.svelte';

  interface Props {
    hero: string;
    field: 'items' | 'notes';
    label: string;
    saved: string;
    shut?: boolean;
  }

  let { hero, field, label, saved, shut = false }: Props = $props();

  const PAUSE_MS = 700;

  const table = useTable();
  /** Typing that has not been sent, and the text that it began from. */
  let unsent = $state.raw<{ hero: string; text: string; was: string }>();
  const onItsWay = $derived(
    table
      .waitingTo('write-sheet')
      .filter((one) => one.hero === hero && field in one)
      .at(-1)?.[field] ?? undefined,
  );
  const shown = $derived(unsent?.text ?? onItsWay ?? saved);
  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The same as `unsent`. A component that is being removed reads its state as it was before the last change. */
  let toSend: typeof unsent;

  function type(text: string): void {
    unsent = toSend = { hero, text, was: unsent?.was ?? shown };
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  }

  async function save(): Promise<void> {
    const typed = toSend;
    if (!typed) return;
    unsent = toSend = undefined;
    const reply = await table.send({
      action: 'write-sheet',
      hero: typed.hero,
      [field]: typed.text,
      was: { [field]: typed.was },
    });
    if (!reply.ok) keep(typed);
  }

  /** What was refused stays in the field, and goes again with the next key. */
  function keep(refused: NonNullable<typeof unsent>): void {
    unsent = { ...refused, text: unsent?.text ?? refused.text };
    toSend &&= unsent;
  }

  /** Someone else's change arrives without moving the caret. */
  function show(area: HTMLTextAreaElement): void {
    const { selectionStart, selectionEnd, value } = area;
    if (value === shown) return;
    area.value = shown;
    area.setSelectionRange(selectionStart, selectionEnd);
  }

  $effect(() => table.saveOnLeaving(() => void save()));
</script>

<label class="labelled">
  {label}
  <textarea
    class={['field', { waiting: onItsWay !== undefined && !table.up }]}
    rows="5"
    maxlength="4000"
    disabled={shut}
    placeholder={shut ? 'Written on another phone. They open when the DM agrees.' : ''}
    {@attach show}
    oninput={(event) => type(event.currentTarget.value)}
    onchange={save}></textarea>
</label>

<style>
  label.labelled {
    flex: none;
  }
</style>
