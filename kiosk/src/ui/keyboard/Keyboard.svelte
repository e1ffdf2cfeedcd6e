<!-- The table's screen has no keyboard of its own. This one types into a field, at its caret. Set --key-height. -->
<script lang="ts">
  import { SimpleKeyboard } from 'simple-keyboard';
  import { on } from 'svelte/events';
  import { accentsOf } from './accents';
  import { DIGITS, LANGUAGES, layoutFor } from './layouts';

  interface Props {
    field: HTMLInputElement;
    /** Whether the first letter is a capital, as for a name and not for a password. */
    capitalise: boolean;
    digits: boolean;
  }

  const KEPT_AS = 'centerpiece.keyboard';
  let { field, capitalise, digits }: Props = $props();
  let language = $state(LANGUAGES.find((name) => name === localStorage.getItem(KEPT_AS)) ?? 'English');
  let choosing = $state(false);
  /** The letter before the caret. */
  let last = $state('');
  let empty = $state(false);
  let layer = $derived(!digits && capitalise && empty ? 'capital' : 'default');
  const layout = $derived(digits ? DIGITS : layoutFor(language));
  let keyboard = $state.raw<SimpleKeyboard>();

  function lookAtField(): void {
    last = [...field.value.slice(0, field.selectionEnd ?? 0)].at(-1) ?? '';
    empty = field.value === '';
  }

  /** Replaces what is selected, or else so many code units before the caret. */
  function type(text: string, back = 0): void {
    const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
    field.setRangeText(text, start === end ? start - back : start, end, 'end');
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.focus();
  }

  function press(key: string): void {
    lookAtField();
    if (key === '{shift}') layer = layer === 'default' ? 'shift' : 'default';
    else if (key === '{language}') choosing = true;
    else if (key === '{bksp}') type('', last.length);
    else {
      type(key === '{space}' ? ' ' : key);
      layer = 'default';
    }
  }

  function mount(host: HTMLDivElement): () => void {
    const made = new SimpleKeyboard(host, {
      // Real buttons that act on a click, like every other control on the panel.
      useButtonTag: true,
      useMouseEvents: true,
      preventMouseDownDefault: true,
      disableButtonHold: true,
      onKeyPress: press,
      onRender() {
        host.querySelectorAll('button').forEach((key, place) => {
          key.type = 'button';
          // Each layer is drawn anew. Its id tells the guard against second taps that it is still the same key.
          key.id = `key-${place}`;
        });
      },
    });
    keyboard = made;
    return () => made.destroy();
  }

  $effect(() =>
    keyboard?.setOptions({
      layout,
      layoutName: layer,
      display: { '{shift}': 'Shift', '{language}': language, '{space}': 'Space', '{bksp}': 'Delete' },
      buttonAttributes: [{ buttons: '{shift}', attribute: 'aria-pressed', value: String(layer !== 'default') }],
    }),
  );

  $effect(() => {
    lookAtField();
    return on(field, 'input', lookAtField);
  });
</script>

<svelte:document onselectionchange={lookAtField} />

<div class="keyboard" role="group" aria-label="Keyboard" data-keys>
  {#if choosing}
    <div class="languages">
      {#each LANGUAGES as name (name)}
        <button
          type="button"
          aria-pressed={name === language}
          onclick={() => (localStorage.setItem(KEPT_AS, (language = name)), (choosing = false))}
        >
          {name}
        </button>
      {/each}
    </div>
  {/if}
  <div class={{ covered: choosing }}>
    {#if !digits}
      <div class="accents">
        {#each accentsOf(last) as letter (letter)}
          <button type="button" onclick={() => type(letter, last.length)}>{letter}</button>
        {:else}
          <span class="muted">For an accent, type the letter and then pick it here.</span>
        {/each}
      </div>
    {/if}
    <div class="simple-keyboard" {@attach mount}></div>
  </div>
</div>

<style>
  .keyboard {
    position: relative;
  }

  .covered {
    visibility: hidden;
  }

  .languages {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 4px;
  }

  .accents,
  .keyboard :global(.hg-row) {
    display: flex;
    gap: 3px;
    justify-content: center;
    height: var(--key-height);
    margin-top: 3px;
  }

  .accents span {
    align-self: center;
    font-size: 14px;
  }

  .keyboard :global(button) {
    flex: 1 1 0;
    min-width: 0;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raised);
    font-size: 1.15em;
    font-weight: 600;
    white-space: nowrap;
  }

  .keyboard .accents button {
    max-width: 56px;
    border-color: var(--brass);
  }

  .keyboard :global(button:is(:active, [aria-pressed='true'])) {
    border-color: var(--brass);
    background: #4a3a1c;
    color: var(--brass-light);
  }

  .keyboard :global(button.hg-functionBtn) {
    font-size: 1em;
  }

  .keyboard :global(button.hg-button-space) {
    flex-grow: 2;
  }
</style>
