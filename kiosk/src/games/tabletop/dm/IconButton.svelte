<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    label: string;
    icon: Component<{ size?: number }>;
    hint?: string;
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  let { label, icon: Icon, hint = label, pressed, disabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="button icon quiet"
  aria-label={label}
  title={hint}
  aria-pressed={pressed}
  {disabled}
  {onclick}
>
  <Icon size={20} />
</button>

<style>
  button.button {
    border-radius: var(--radius);
  }
</style>
