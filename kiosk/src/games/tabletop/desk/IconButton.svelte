<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    icon: Component<{ size?: number }>;
    hint?: string;
    /** Under the icon, since a touch screen shows no hints. */
    caption?: string;
    pressed?: boolean;
    disabled?: boolean;
    /** A double tap counts once. */
    once?: boolean;
    /** What it acts on, where another screen can change that. */
    about?: string;
    onclick: () => void;
  }

  let { label, icon: Icon, hint = label, caption, pressed, disabled, once, about, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button icon quiet"
  aria-label={label}
  title={hint}
  aria-pressed={pressed}
  {disabled}
  data-once={once || undefined}
  data-about={about}
  {onclick}
>
  <Icon size={20} />{caption}
</button>

<style>
  button.button {
    flex-direction: column;
    gap: 1px;
    border-radius: var(--radius);
    font-size: 11px;
  }
</style>
